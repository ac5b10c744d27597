cimport cython
from cassino.game.bits cimport i64
from cassino.game.engine.board cimport Board
from cassino.game.engine.move_stack cimport MoveStack
from cassino.players.search cimport evaluation
from cassino.players.network.sight cimport Sight
from cassino.players.network.features cimport Features
from cassino.players.network.plain_features cimport PlainFeatures
from cassino.players.network.layers cimport Network
from cassino.players.network.tells cimport Tells

cdef i64 KIND_BITS, TRAIL

@cython.final
cdef class Instinct:
    cdef Network network
    cdef readonly Sight features
    cdef Features building
    cdef PlainFeatures plain
    cdef i64 eagerness, horizon
    cdef readonly Tells tells
    cdef Tells no_tells
    cdef MoveStack moves
    cdef i64[48] values
    cdef Board after
    cdef readonly i64 work

    cpdef i64 value(self, Board board, i64 seat) noexcept
    @cython.locals(mirrored=bint)
    cdef i64 look(self, Board board, i64 seat) noexcept
    cpdef void play(self, Board board, i64 head, i64 loose) noexcept
    cpdef void note(self, Board board, i64 head, i64 loose) noexcept
    cpdef i64 value_of(self, Board board, i64 head, i64 loose) noexcept
    cpdef i64 plain_value_of(self, Board board, i64 head, i64 loose) noexcept
    cpdef i64 list_moves(self, Board board) noexcept
    cpdef i64 weigh_moves(self, Board board, bint plainly) noexcept
