cimport cython
from cassino.game cimport bits
from cassino.game.bits cimport i64
from cassino.game.engine.board cimport Board
from cassino.players.search cimport collecting, evaluation

cdef i64 LOWEST_SUIT, MEAN_BITS

@cython.final
cdef class Stakes:
    cdef readonly i64[52] worth
    cdef i64[52] pull
    cdef i64[4] ahead, out, odds, suit_leads
    cdef i64 prime_odds, ours, open_cards

    cpdef void survey(self, Board board, i64 side) noexcept
    @cython.locals(worth=i64)
    cdef i64 of(self, i64 cards) noexcept
    cdef void _race(self, Board board, i64 side, i64 race) noexcept
    @cython.locals(best=i64, lead=i64, variance=i64, other=i64)
    cdef void _prime(self, Board board, i64 side) noexcept
    @cython.locals(lacking=i64, cards=i64)
    cdef void _pull(self, Board board, i64 pile, i64 suit, i64 mean) noexcept
    @cython.locals(cards=i64)
    cdef void _run(self, Board board, i64 pile) noexcept
