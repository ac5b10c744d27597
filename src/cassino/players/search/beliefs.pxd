cimport cython
from cassino.game.bits cimport i64
from cassino.game.engine.board cimport Board
from cassino.players.chance cimport Chance
from cassino.players.network.instinct cimport Instinct
from cassino.players.knowledge cimport Knowledge

cdef i64 CERTAIN
cdef i64[::1] LIKING

@cython.final
cdef class Turn:
    cdef Board board
    cdef public i64 seat, head, loose, played_since

@cython.final
cdef class Beliefs:
    cdef Knowledge knowledge
    cdef Instinct instinct
    cdef i64 choices
    cdef list turns
    cdef readonly i64[4] whims

    cdef i64 _by_instinct(self, Turn turn, i64 still_held) noexcept
    cdef i64 _likelihood(self, i64 by_instinct, i64 whim) noexcept
    @cython.locals(turn=Turn)
    cdef i64 _weight(self, Board world)

cdef i64 _liking(i64 loss) noexcept
