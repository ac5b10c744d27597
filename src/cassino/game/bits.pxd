ctypedef long long i64

cdef i64 ONE, UNITS, PAIRS, ODDS, GUARDS, NIBBLES, TWO_A_BYTE, FOUR_A_WORD
cdef i64[::1] BIT_BY_REMAINDER

cpdef i64 bit(i64 number) noexcept
cpdef i64 unit(i64 value) noexcept
cpdef i64 counts_of(i64 mask) noexcept
cpdef i64 size(i64 mask) noexcept
cpdef i64 lowest(i64 mask) noexcept
cpdef i64 totals_of(i64 mask) noexcept
cpdef i64 excess(i64 counts, i64 others) noexcept
