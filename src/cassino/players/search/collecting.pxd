cimport cython
from cassino.game.bits cimport i64
from cassino.game.engine.board cimport Board
from cassino.game.engine.rulebook cimport Rulebook

cdef i64 SURE, HAVING_THE_SUIT, SPREAD_SHIFT, MEAN_BITS, LOWEST_SUIT
cdef i64[::1] ROOTS, SHARES

cdef i64 counted(Rulebook rulebook, i64 tier) noexcept
cdef i64 to_get_one(Rulebook rulebook, i64 cards, i64 whole) noexcept
@cython.locals(lacking=i64, mean=i64, square=i64, cards=i64, chance=i64, worth=i64)
cpdef i64 best_in_suit(Rulebook rulebook, i64 pile, i64 open_cards, i64 suit) noexcept
@cython.locals(total=i64)
cpdef i64 prime_to_come(Rulebook rulebook, i64 pile, i64 open_cards) noexcept
cpdef i64 prime_odds(i64 lead, i64 variance) noexcept
@cython.locals(chance=i64, points=i64, run=i64, expected=i64)
cpdef i64 run_to_come(Rulebook rulebook, i64 pile, i64 open_cards) noexcept
@cython.locals(their_prime=i64, their_run=i64)
cpdef i64 lead(Board board, i64 side, i64 open_cards) noexcept
