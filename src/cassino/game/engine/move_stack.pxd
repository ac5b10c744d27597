from cassino.game cimport bits
from cassino.game.engine.aims cimport Aims
from cassino.game.bits cimport i64
from cassino.game.engine.board cimport Board
from cassino.game.engine.rulebook cimport Rulebook
from cassino.game.sums.unions cimport Unions

cdef i64 SUITS_1_UP, SUITS_2_UP, SUITS_3_UP, CARD_BITS, KIND_BITS, TAKE, TRAIL

cdef class MoveStack(Aims):
    cdef i64 width, limit, counts, sums
    cdef bint distinct
    cdef public i64 size
    cdef public bint cut
    cdef i64[::1] heads, looses
    cdef Unions unions

    cpdef i64 generate(self, Board board) noexcept
    cdef void _play_for_one_set(self, Board board, i64 card) noexcept
    cdef bint _push_sets(self, Rulebook rulebook, i64 head, i64 cards, i64 lacking, i64 most, i64 chosen) noexcept
    cdef void _survey(self, i64 table) noexcept
    cpdef void push(self, i64 head, i64 loose) noexcept
    cpdef tuple move(self, i64 index)
    cpdef void visit(self, Board board, i64 head, i64 total, i64 required, bint bare) noexcept
    cdef void _pick_suits(self, Board board, i64 head, i64 counts, i64 chosen) noexcept

cdef i64 _best(i64 alike, i64 wanted, Rulebook rulebook) noexcept
