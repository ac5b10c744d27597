cimport cython
from cassino.game.bits cimport i64
from cassino.game.engine.board cimport Board
from cassino.game.engine.move_stack cimport MoveStack
from cassino.players.search cimport evaluation
from cassino.players.network.features cimport Features
from cassino.players.network.layers cimport Network

@cython.final
cdef class Instinct:
    cdef Network network
    cdef Features features
    cdef MoveStack moves
    cdef i64[48] values
    cdef Board after, playout
    cdef readonly i64 work

    cpdef i64 value(self, Board board, i64 seat) noexcept
    cpdef i64 value_of(self, Board board, i64 head, i64 loose) noexcept
    cpdef i64 list_moves(self, Board board) noexcept
    cpdef i64 weigh_moves(self, Board board) noexcept
    cpdef i64 play_out(self, Board world, i64 head, i64 loose) noexcept
