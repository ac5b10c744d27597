cimport cython
from cassino.game cimport bits
from cassino.game.bits cimport i64
from cassino.game.engine.board cimport Board
from cassino.game.engine.move_stack cimport MoveStack
from cassino.players.search cimport evaluation

cdef i64 BUILDS_SHIFT, CARD_BITS, KIND_BITS, TAKE, TRAIL, BEYOND

@cython.final
cdef class Solver:
    cdef readonly i64 side, work, nodes
    cdef public i64 budget
    cdef bint for_match
    cdef list boards
    cdef readonly MoveStack moves
    cdef i64[::1] promise

    cpdef bint exhausted(self) noexcept
    cpdef i64 value_of(self, Board board, i64 head, i64 loose, i64 depth) noexcept
    cpdef i64 solve(self, Board board) noexcept
    @cython.locals(after=Board)
    cdef i64 _after(self, Board board, i64 head, i64 loose, i64 depth, i64 alpha, i64 beta) noexcept
    @cython.locals(ours=bint)
    cdef i64 _best(self, Board board, i64 depth, i64 alpha, i64 beta) noexcept

cdef i64 _promise(Board board, i64 head, i64 loose) noexcept
