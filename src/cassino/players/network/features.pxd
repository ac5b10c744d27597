cimport cython
from cassino.game cimport bits
from cassino.game.bits cimport i64
from cassino.game.engine.board cimport Board
from cassino.players cimport knowledge
from cassino.players.network.prospects cimport Prospects
from cassino.players.network.sight cimport Sight
from cassino.players.network.tells cimport Tells

cdef i64 HIGH_ACE, SURE, GAINS, RISKS, FINE
cdef i64 RANK_SPLITS, NOTABLE_CARDS, THREATS, CHANCES, PLANS, EXPOSURE, BUILD_TOTALS, BUILD_RISKS, RAISE_RISKS
cdef i64 OUTLOOK, TABLE, PILES, TIMING, SETTINGS
cdef i64[::1] GAIN_CLASS, RISK_CLASS, FINE_CLASS, SPLIT_CLASS, MISSES

@cython.final
cdef class Features(Sight):
    cdef i64 seating, settings, misses
    cdef i64[56] hand_sizes
    cdef i64[16] shares, risks, gains
    cdef Prospects prospects

    cpdef void read(self, Board board, i64 seat, Tells tells) noexcept
    cdef void _mark(self, i64 feature) noexcept
    @cython.locals(total=i64)
    cdef void _guess(self, Board board, Tells tells, i64 rival, i64 size, i64 unseen) noexcept
    cdef i64 _miss(self, i64 share) noexcept
    cdef void _cards(self, Board board, i64 hand, i64 unseen) noexcept
    cdef void _notable(self, i64 place, i64 cards) noexcept
    @cython.locals(share=i64, expected=i64, left=i64, missed=i64, values=i64, threats=i64)
    cdef void _threats(self, Board board, i64 unseen) noexcept
    @cython.locals(take=i64, plan=i64, best_take=i64, best_plan=i64, values=i64, parts=i64)
    cdef void _chances(self, Board board, i64 hand) noexcept
    cdef i64 _row(self, i64 value) noexcept
    cdef void _builds(self, Board board, i64 seat) noexcept
    cdef i64 _raise_risk(self, i64 total) noexcept
    @cython.locals(ours=bint)
    cdef void _piles(self, Board board, i64 side) noexcept

cdef i64 _gain_class(i64 gain) noexcept
cdef i64 _fine_class(i64 gain) noexcept
cdef i64 _risk_class(i64 risk) noexcept
