cimport cython
from cassino.game.bits cimport i64

@cython.final
cdef class Memo:
    cdef i64[::1] cells
    cdef bint known

    cdef i64 find(self, i64 first, i64 second) noexcept
