cimport cython
from cassino.game cimport bits
from cassino.game.bits cimport i64
from cassino.game.engine.board cimport Board
from cassino.players cimport knowledge
from cassino.players.network cimport tells as telling
from cassino.players.network.catches cimport Catches
from cassino.players.network.sight cimport Sight
from cassino.players.network.stakes cimport Stakes
from cassino.players.network.tells cimport Tells

cdef i64 CARD_BITS, KIND_BITS, TAKE, SURE, WORTHS, GAINS, RISKS, FINE
cdef i64 RANK_SPLITS, CARDS, THREATS, CHANCES, EXPOSURE, OUTLOOK, HOLDERS, TABLE, RACES, PRIME, TIMING, SETTINGS
cdef i64[::1] WORTH_CLASS, GAIN_CLASS, RISK_CLASS, FINE_CLASS, SIGN_CLASS, SPLIT_CLASS, MISSES

@cython.final
cdef class PlainFeatures(Sight):
    cdef readonly Catches catches
    cdef Stakes stakes
    cdef i64[::1] odds
    cdef i64 full_hand, seating, settings, misses
    cdef i64[56] hand_sizes
    cdef i64[16] copies, shares, risks, gains
    cdef readonly i64[16] signs
    cdef i64[64] likely

    cpdef void read(self, Board board, i64 seat, Tells tells) noexcept
    @cython.locals(took=bint, made=i64, sign=i64)
    cpdef void note(self, Tells tells, Board board, i64 head, i64 loose) noexcept
    cdef void _mark(self, i64 feature) noexcept
    cdef i64 _gain(self, Board board, i64 cards, i64 loose) noexcept
    cdef bint _sweeps(self, Board board, i64 cards, i64 loose) noexcept
    @cython.locals(total=i64, anywhere=i64, stock=i64)
    cdef void _guess(self, Board board, i64 seat, Tells tells, i64 unseen, i64 wait) noexcept
    cdef i64 _miss(self, i64 share) noexcept
    @cython.locals(unpaired=i64)
    cdef void _cards(self, Board board, i64 hand, i64 unseen, bint dealers) noexcept
    cdef void _each(self, i64 place, i64 cards, i64 least) noexcept
    @cython.locals(threats=i64, sweeping=i64, share=i64, expected=i64, left=i64, others=i64, loose=i64)
    cdef void _threats(self, Board board, i64 unseen) noexcept
    @cython.locals(best=i64, takers=i64)
    cdef void _chances(self, Board board, i64 hand) noexcept
    @cython.locals(seeming=i64, likely=i64, known=i64)
    cdef void _holders(self, Board board, i64 hand) noexcept
    @cython.locals(stage=i64, lead=i64)
    cdef void _count(self, Board board) noexcept

cdef i64 _step(i64 worth) noexcept
