from cassino.game cimport bits
from cassino.game.bits cimport i64
from cassino.game.engine.board cimport Board

cdef i64 BUILD, BUILDS_SHIFT, RAISE, TAKE, TOTAL_SHIFT, HIGH_ACE

cdef class Aims:
    cpdef void visit(self, Board board, i64 head, i64 total, i64 required, bint bare) noexcept
    cpdef void walk_takes(self, Board board, i64 card) noexcept
    cdef void _walk_takes_of(self, Board board, i64 card, i64 total) noexcept
    cpdef void walk_builds(self, Board board, i64 card) noexcept
    cpdef bint can_trail(self, Board board, i64 card) noexcept
