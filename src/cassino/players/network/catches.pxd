cimport cython
from cassino.game cimport bits
from cassino.game.bits cimport i64
from cassino.game.engine.board cimport Board
from cassino.game.engine.move_stack cimport MoveStack

cdef i64 CARD_BITS, KIND_BITS, TAKE, _REMEMBERED_TABLES

@cython.final
cdef class Catches:
    cdef readonly i64[52] kind_of
    cdef readonly i64[16] cards
    cdef i64[52] at_a_glance
    cdef i64[16] best
    cdef i64[::1] known
    cdef i64 one_of_each, at
    cdef Board board
    cdef MoveStack moves

    cpdef void survey(self, i64 table) noexcept
    cpdef i64 of(self, i64 kind) noexcept
    cdef void _find(self, i64 table) noexcept
    @cython.locals(worth=i64)
    cdef void _keep_if_best(self, i64 kind, i64 loose) noexcept
