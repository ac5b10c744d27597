cimport cython
from cassino.game.bits cimport i64
from cassino.game.engine.board cimport Board
from cassino.players.search cimport evaluation
from cassino.players.chance cimport Chance
from cassino.players.network.instinct cimport Instinct
from cassino.players.knowledge cimport Knowledge
from cassino.players.search.foresight cimport Foresight
from cassino.players.search.memo cimport Memo
from cassino.players.network.tells cimport Tells

@cython.final
cdef class World:
    cdef readonly i64[4] hands
    cdef i64 stock_seed

@cython.final
cdef class PlayOuts:
    cdef Knowledge knowledge
    cdef Instinct instinct
    cdef Tells tells
    cdef Foresight foresight
    cdef Board board
    cdef Chance stock
    cdef Memo lines, choices, ends
    cdef i64 last_line

    @cython.locals(line=i64, turns=i64)
    cpdef i64 value(self, World world, i64 head, i64 loose) noexcept
    cdef i64 _set_up(self, World world) noexcept
    cdef i64 _follow(self, i64 line, i64 head, i64 loose) noexcept
    @cython.locals(best=i64, ours=bint)
    cdef i64 _choose(self, i64 line) noexcept
    cdef i64 _end(self, i64 line) noexcept
    cdef bint _foresee(self, Foresight foresight) noexcept

cdef bint _end_in_sight(Board board) noexcept
