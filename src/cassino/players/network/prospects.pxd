cimport cython
from cassino.game cimport bits
from cassino.game.bits cimport i64
from cassino.game.engine.board cimport Board

cdef i64 ACES, LOWEST_SUIT, PER_CARD, PER_PRIZE_SUIT, PER_POINT, _REMEMBERED_TABLES
cdef i64[::1] FIRST_SHAPE, SHAPES

@cython.final
cdef class Prospects:
    cdef i64 highest
    cdef i64[16] gains
    cdef i64[::1] packings

    @cython.locals(clears=bint)
    cpdef void survey(self, Board board) noexcept
    cdef i64 worth(self, Board board, i64 cards) noexcept
    cdef i64 _loose_gain(self, Board board, i64 used) noexcept
    cdef void _pack(self, i64 slot, i64 counts) noexcept
