cimport cython
from cassino.game cimport bits
from cassino.game.bits cimport i64

cdef i64 LOW_32, LOW_62, GOLDEN_STEP

@cython.final
cdef class Chance:
    cdef i64 state

    cpdef i64 below(self, i64 limit) noexcept
    cpdef i64 card_from(self, i64 cards) noexcept

cdef i64 _scramble(i64 number) noexcept
