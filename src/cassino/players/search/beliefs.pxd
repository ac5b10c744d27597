cimport cython
from cassino.game cimport bits
from cassino.game.bits cimport i64
from cassino.game.engine.board cimport Board
from cassino.players.chance cimport Chance
from cassino.players.network.instinct cimport Instinct
from cassino.players.knowledge cimport Knowledge
from cassino.players.search.worlds cimport World
from cassino.players.network.tells cimport Tells

cdef i64 CERTAIN
cdef i64[::1] LIKING

@cython.final
cdef class Turn:
    cdef Board board
    cdef dict likelihoods
    cdef public i64 seat, head, loose, played_since

@cython.final
cdef class Beliefs:
    cdef Knowledge knowledge
    cdef Instinct instinct
    cdef i64 choices, used, keenness
    cdef bint long_hands
    cdef list turns
    cdef readonly Tells tells
    cdef readonly i64[4] whims

    @cython.locals(board=Board, stride=i64, reached=i64)
    cpdef list worlds(self, i64 count, i64 guesses, Chance chance)
    cdef i64 _by_instinct(self, Turn turn, i64 still_held) noexcept
    cdef i64 _likelihood(self, i64 by_instinct, i64 whim) noexcept
    @cython.locals(turn=Turn, held=i64, weight=i64)
    cdef i64 _weight(self, Board world)
    cdef i64 _liking(self, i64 loss) noexcept
    @cython.locals(holder=i64, total=i64, pool=i64)
    cdef void _deal_by_tells(self, Board board, Chance chance) noexcept
