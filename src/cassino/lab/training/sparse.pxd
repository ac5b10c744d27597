cimport cython
from cassino.game.bits cimport i64
from cassino.lab.training.self_play cimport Examples

@cython.locals(a=size_t, b=size_t, c=size_t, d=size_t, row=size_t, unit=size_t, index=i64)
cpdef void gather(Examples examples, i64[::1] batch, float[::1] weights, float[::1] units)
@cython.locals(a=size_t, row=size_t, unit=size_t, index=i64)
cpdef void scatter(Examples examples, i64[::1] batch, float[::1] gradient, float[::1] units)
