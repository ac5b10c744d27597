cimport cython
from cassino.game cimport bits
from cassino.game.bits cimport i64
from cassino.game.engine.board cimport Board
from cassino.players cimport knowledge
from cassino.players.network.prospects cimport Prospects

cdef i64 HIGH_ACE, GAINS
cdef i64 RANK_SPLITS, NOTABLE_CARDS, THREATS, CHANCES, BUILD_TOTALS, BUILD_RISKS, RAISE_RISKS
cdef i64 OUTLOOK, PILES, TIMING, SETTINGS
cdef i64[::1] GAIN_CLASS, SPLIT_CLASS, MISSES

@cython.final
cdef class Features:
    cdef readonly i64[128] active
    cdef readonly i64 size
    cdef i64 seating, later_hand, settings
    cdef i64[53] left_in_deal
    cdef Prospects prospects

    cpdef void read(self, Board board, i64 seat) noexcept
    cdef void _mark(self, i64 feature) noexcept
    cdef void _cards(self, Board board, i64 hand, i64 unseen) noexcept
    cdef void _notable(self, i64 place, i64 cards) noexcept
    cdef void _takes(self, Board board, i64 seat, i64 unseen) noexcept
    cdef i64 _expected_take(self, Board board, i64 threats, i64 unseen) noexcept
    cdef void _builds(self, Board board, i64 seat, i64 unseen) noexcept
    cdef i64 _raise_risk(self, i64 total, i64 unseen) noexcept
    @cython.locals(ours=bint)
    cdef void _piles(self, Board board, i64 side) noexcept

cdef i64 _copies(i64 cards, i64 value) noexcept
cdef i64 _gain_class(i64 gain) noexcept
