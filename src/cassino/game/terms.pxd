cimport cython
from cassino.game cimport bits
from cassino.game.bits cimport i64

cdef i64 ACES, BOTH_ACE_TOTALS

@cython.final
cdef class Terms:
    cdef readonly i64 seats, sides, plays, valued, scoring, two_pointers, target
    cdef readonly i64 most_cards_points, most_spades_points, sweep_points
    cdef readonly bint sweeps_cancel, count_out, aces_high, draw, matching_courts
    cdef readonly bint builds_in_sums, last_to_add_owns, owners_may_trail
    cdef i64[53] arrivals

    cpdef i64 value(self, i64 card) noexcept
    cpdef i64 card_points(self, i64 cards) noexcept
    cpdef i64 totals_held(self, i64 hand) noexcept
    cpdef bint can_keep(self, i64 hand, i64 owned) noexcept
