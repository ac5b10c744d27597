cimport cython
from cassino.game cimport bits
from cassino.game.bits cimport i64

cdef i64 ACES, BOTH_ACE_TOTALS

@cython.final
cdef class Rulebook:
    cdef readonly i64 seats, sides, plays, target, pack, valued, high_aces, of_own_rank
    cdef readonly i64 scoring, two_pointers, prize_suit, notable
    cdef readonly i64 races, most_cards_points, most_suit_points, sweep_points
    cdef readonly bint sweeps_cancel, count_out, draw
    cdef readonly bint builds_in_sums, last_to_add_owns, owners_may_trail
    cdef i64[4] race_cards, race_points
    cdef i64[53] arrivals

    cpdef i64 value(self, i64 card) noexcept
    cpdef i64 card_points(self, i64 cards) noexcept
    cpdef i64 totals_held(self, i64 hand) noexcept
    cpdef bint can_keep(self, i64 hand, i64 owned) noexcept
