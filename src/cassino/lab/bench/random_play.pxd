cimport cython
from cassino.game cimport bits
from cassino.game.bits cimport i64
from cassino.game.engine.board cimport Board, Deals
from cassino.game.engine.move_stack cimport MoveStack
from cassino.players.chance cimport Chance

@cython.final
cdef class RandomDealer:
    cdef Chance chance
    cdef readonly Board board
    cdef readonly Deals deals
    cdef i64 opening, cards, dealt
    cdef list deal_sizes
    cdef i64[52] pack

    cpdef void start_round(self) noexcept
    cdef i64 _draw(self, i64 count) noexcept

cpdef i64 play_random_rounds(object rules, i64 rounds, Chance chance)
