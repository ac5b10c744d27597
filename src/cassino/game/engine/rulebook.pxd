cimport cython
from cassino.game cimport bits
from cassino.game.bits cimport i64

cdef i64 ACES, BOTH_ACE_TOTALS, LOWEST_SUIT, NEVER

@cython.final
cdef class Rulebook:
    cdef readonly i64 seats, sides, plays, target, pack, valued, high_aces, of_own_rank
    cdef readonly i64 scoring, two_pointers, prize_suit, notable
    cdef readonly i64 races, most_cards_points, most_suit_points, sweep_points
    cdef readonly bint sweeps_cancel, count_out, draw
    cdef readonly bint builds_in_sums, last_to_add_owns, owners_may_trail
    cdef readonly bint builds, one_set, pair_first, fewest_cards
    cdef readonly i64 together, takes_all, redeal_cards, redeal_least, dealer_takes
    cdef readonly i64 sweeps_until, sweeps_stop_at
    cdef readonly i64 prime_points, prime_tiers, run_cards, run_least, last_take_points
    cdef i64[4] race_cards, race_points
    cdef i64[13] tier_cards, tier_worth
    cdef i64[52] values, totals
    cdef i64[53] arrivals

    cpdef i64 value(self, i64 card) noexcept
    cpdef i64 takes(self, i64 card) noexcept
    cpdef i64 pips(self, i64 cards) noexcept
    cpdef bint must_redeal(self, i64 table) noexcept
    cpdef bint clears(self, i64 card, i64 table) noexcept
    cpdef i64 prime_in(self, i64 cards, i64 suit) noexcept
    cpdef i64 prime(self, i64 cards) noexcept
    cpdef i64 run_points(self, i64 cards) noexcept
    cpdef i64 card_points(self, i64 cards) noexcept
    cpdef i64 totals_held(self, i64 hand) noexcept
    cpdef bint can_keep(self, i64 hand, i64 owned) noexcept
