cimport cython
from cassino.game cimport bits
from cassino.game.bits cimport i64
from cassino.game.engine.board cimport Board
from cassino.players.chance cimport Chance

cdef i64 ACES, HIGH_ACE

@cython.final
cdef class Knowledge:
    cdef readonly Board board
    cdef readonly i64 seat, unseen
    cdef readonly i64[4] proven, hand_sizes

    cpdef bint is_complete(self) noexcept
    cpdef void forget_piles(self) noexcept
    cpdef i64 imagine_without(self, Board board, Chance chance, i64 used) noexcept
    cpdef void imagine(self, Board board, Chance chance) noexcept
    cdef i64 _proven_cards(self, i64 seat, i64 pool, Chance chance) noexcept

cpdef i64 proven_after(Board board, i64 seat, i64 card, i64 proven) noexcept
cpdef i64 one_card_each(i64 proven, i64 owned) noexcept
cpdef i64 takers_of(i64 total) noexcept
cpdef i64 unseen_cards(Board board, i64 seat) noexcept
