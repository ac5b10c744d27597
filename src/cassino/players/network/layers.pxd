cimport cython
from cassino.game.bits cimport i64
from cassino.players.network.features cimport Features

cdef class Network:
    cdef short[::1] weights
    cdef short[128] units
    cdef i64 second_at, biases_at, last_at

    @cython.locals(level=short, total=int, output=i64, row=Py_ssize_t, unit=size_t)
    cpdef i64 points_to_come(self, Features features) noexcept
