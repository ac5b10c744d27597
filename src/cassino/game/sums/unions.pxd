cimport cython
from cassino.game cimport bits
from cassino.game.bits cimport i64

cdef i64 BORROW_GUARDS
cdef i64[::1] FIRST_GROUP, FITTING, GROUP_START, SHAPES

@cython.final
cdef class Unions:
    cdef i64 capacity, size, fitting_size, slots, stamp
    cdef bint overflowed
    cdef i64[::1] unused, fitting, keys, stamps

    cpdef i64 find(self, i64 counts, i64 required, i64 total) noexcept
    @cython.locals(shapes=i64)
    cdef void _list_fitting(self, i64 counts, i64 total) noexcept
    cdef void _cover(self, i64 unused, i64 required) noexcept
    cdef void _keep(self, i64 unused) noexcept
    cdef void _enlarge_last(self) noexcept

cdef bint _fits(i64 shape, i64 counts) noexcept
