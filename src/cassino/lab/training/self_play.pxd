cimport cython
from cassino.game.bits cimport i64
from cassino.game.engine.board cimport Board
from cassino.lab.bench.random_play cimport RandomDealer
from cassino.players.search cimport evaluation
from cassino.players.chance cimport Chance
from cassino.players.network.instinct cimport Instinct
from cassino.players.search.solver cimport Solver

cdef i64 LAMBDA_64THS, EXPLORING_PERCENT, SOLVED_MOVES, SOLVER_BUDGET

@cython.final
cdef class Examples:
    cdef readonly short[::1] features
    cdef readonly i64[::1] starts, phases, targets
    cdef public i64 size

@cython.final
cdef class SelfPlay:
    cdef Chance chance
    cdef Examples examples
    cdef RandomDealer dealer
    cdef Instinct instinct, frozen
    cdef Solver solver
    cdef i64[64] seats, signs, best_before
    cdef bint[64] strayed
    cdef i64[4] returns
    cdef i64 frozen_seat, first, best, outlook, wobble, solved_moves, sweeps_stop_at
    cdef bint gave_up
    cdef Board swapped

    cpdef void play_rounds(self, i64 rounds)
    @cython.locals(two_seats=bint, later_deal=bint, solved=bint, if_swapped=i64)
    cdef bint _play_deal(self, Board board) noexcept
    cdef bint _is_solved(self, Board board) noexcept
    cdef i64 _outlook(self, Board board) noexcept
    cdef void _move(self, Board board) noexcept
    cdef void _record(self, Board board, i64 seat, i64 best_before, bint strayed) noexcept
    cdef void _credit(self) noexcept
