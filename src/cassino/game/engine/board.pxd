cimport cython
from cassino.game cimport bits
from cassino.game.bits cimport i64
from cassino.game.engine.rulebook cimport Rulebook

cdef i64 BUILDS_SHIFT, CARD_BITS, KIND_BITS, TAKE, TOTAL_SHIFT, TRAIL

@cython.final
cdef class Deals:
    cdef i64[104] hands

    cpdef void put(self, i64 deal, i64 seat, i64 cards) noexcept

@cython.final
cdef class Board:
    cdef readonly Rulebook rulebook
    cdef readonly i64 table, built, multiple, turn, ply, last_taker, sweeps_until
    cdef readonly i64[4] hands, owned, piles, sweeps, scores
    cdef i64[16] build_cards

    cpdef void start(self, i64 leader, i64 table) noexcept
    cpdef i64 take_opening(self) noexcept
    cpdef void bar_sweeps(self) noexcept
    cpdef void copy_from(self, Board other) noexcept
    cpdef void set_hand(self, i64 seat, i64 cards) noexcept
    cpdef void set_score(self, i64 side, i64 score) noexcept
    cpdef void set_pile(self, i64 side, i64 cards, i64 sweeps) noexcept
    cpdef void skip_to(self, i64 ply, i64 last_taker) noexcept
    cpdef void set_build(self, i64 total, i64 cards, bint multiple, i64 owners) noexcept
    cpdef i64 deal(self, Deals deals) noexcept
    cpdef bint may_trail(self) noexcept
    cpdef bint sweep_counts(self) noexcept
    cpdef bint is_sweep(self, i64 head, i64 loose) noexcept
    cpdef void play(self, i64 head, i64 loose) noexcept
    cdef i64 _lift(self, i64 totals) noexcept
    cdef void _stack(self, i64 total, i64 cards) noexcept
    cpdef i64 cards_in_builds(self, i64 totals) noexcept
    cpdef bint played_out(self) noexcept
    cpdef bint took_last(self, i64 side) noexcept
    cpdef i64 pile(self, i64 side) noexcept
    cpdef bint has_most(self, i64 side, i64 among) noexcept
    cpdef bint has_prime(self, i64 side) noexcept
    cpdef i64 sweep_points(self, i64 side) noexcept
    cpdef i64 points(self, i64 side) noexcept
    cpdef i64 winner(self) noexcept
    cpdef bint over(self) noexcept
