cimport cython
from cassino.game.bits cimport i64
from cassino.players.network.sight cimport Sight

cdef class Network:
    cdef short[::1] weights
    cdef short[256] units
    cdef i64 second_at, biases_at, last_at

    @cython.locals(level=short, total=int, output=i64, row=Py_ssize_t, unit=size_t, second=i64)
    cpdef i64 points_to_come(self, Sight features) noexcept
    @cython.locals(a=size_t, b=size_t, c=size_t, d=size_t, unit=size_t, index=i64)
    cdef void _add_rows(self, Sight features) noexcept
