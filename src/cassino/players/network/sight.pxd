from cassino.game.bits cimport i64

cdef class Sight:
    cdef readonly i64[128] active
    cdef readonly i64 size, phase
