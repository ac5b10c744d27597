cimport cython
from cassino.game cimport bits
from cassino.game.bits cimport i64
from cassino.game.engine.board cimport Board
from cassino.players.network.prospects cimport Prospects

cdef i64 BUILDS_SHIFT, CARD_BITS, KIND_BITS, KIND_SHIFT, TOTAL_SHIFT, TRAIL, HIGH_ACE, EVEN, SIGNS
cdef i64[::1] ODDS

@cython.final
cdef class Tells:
    cdef readonly i64[64] odds
    cdef readonly i64[4] proven
    cdef readonly i64[16] signs

    cpdef void forget(self, i64 seat) noexcept
    cpdef void copy_from(self, Tells other) noexcept
    cpdef void note(self, Board board, i64 head, i64 loose, Prospects prospects) noexcept
    @cython.locals(high=bint, sign=i64, made=i64)
    cdef void _read_signs(self, Board board, i64 head, i64 loose, Prospects prospects) noexcept

cdef bint ends_hand(Board board) noexcept
