cimport cython
from cassino.game cimport bits
from cassino.game.bits cimport i64

@cython.final
cdef class Packer:
    cdef list losses, shapes_led_by
    cdef dict least_loss, next_shape

    @cython.locals(shape=i64, loss=i64, best=i64, best_shape=i64)
    cdef i64 _solve(self, i64 counts, i64 value)
