cimport cython
from cassino.game cimport bits
from cassino.game.bits cimport i64
from cassino.game.engine.board cimport Board
from cassino.players cimport knowledge
from cassino.players.search.solver cimport Solver

cdef i64 LAST_CARDS_FORESEEN, MATCH, _MOST_WORK

@cython.final
cdef class Foresight:
    cdef Solver solver
    cdef Board dealt
    cdef readonly i64 value

    @cython.locals(total=i64, ways=i64, hand=i64, stock=i64)
    cpdef bint sees(self, Board board) noexcept

@cython.locals(result=i64)
cdef i64 _scaled(i64 solved) noexcept
