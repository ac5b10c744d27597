cimport cython
from cassino.game cimport bits
from cassino.game.bits cimport i64
from cassino.game.engine.board cimport Board
from cassino.players.search cimport evaluation

cdef i64 ACES, LOWEST_SUIT, BORROW_GUARDS, _REMEMBERED_TABLES
cdef i64[::1] FIRST_SHAPE, SHAPES

@cython.final
cdef class Prospects:
    cdef i64 highest, takeable, card_lead, suit_lead, standing
    cdef i64[16] cards, suited, points
    cdef i64[2] card_race, suit_race
    cdef i64[::1] packings

    cpdef void survey(self, Board board, i64 side) noexcept
    cdef i64 gain(self, Board board, i64 theirs, i64 value, i64 suited, i64 points) noexcept
    cdef i64 worth(self, Board board, i64 cards) noexcept
    cdef i64 _gain(self, Board board, i64 theirs, i64 cards, i64 suited, i64 points) noexcept
    @cython.locals(their_cards=i64, their_suited=i64)
    cdef void _stand(self, Board board, i64 side) noexcept
    cdef void _tally(self, Board board, i64 value, i64 used) noexcept
    @cython.locals(sums=i64)
    cdef void _pack(self, i64 slot, i64 counts) noexcept
