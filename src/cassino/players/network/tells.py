"""What each seat's moves say about the hand that it still holds, rank by rank."""

from array import array

from cassino.game import bits
from cassino.game.cards import HIGH_ACE
from cassino.game.engine.board import Board
from cassino.game.engine.packed_moves import (
    BUILDS_SHIFT,
    CARD_BITS,
    KIND_BITS,
    KIND_SHIFT,
    TOTAL_SHIFT,
    TRAIL,
)
from cassino.players.network.prospects import Prospects

EVEN = 64
# A move multiplies the odds of a rank by one of these 64ths: a row for a trail, a take and a build.
# The columns: the rank could do nothing; the played card could have built it; it was played; it could have
# taken a court; it could have taken far less, about as much, more, much more, or over a point more.
SIGNS = 9
ODDS = array(
    "q",
    [
        *(64, 12, 100, 23, 58, 50, 36, 30, 9),
        *(64, 58, 25, 60, 58, 46, 28, 10, 10),
        *(64, 47, 34, 60, 41, 28, 22, 6, 6),
    ],
)


class Tells:
    def __init__(self) -> None:
        self.odds = [EVEN] * 64  # By seat and rank: how likely a card is to be held, against EVEN.
        self.proven = [0] * 4  # The totals of builds that a seat has yet to spend a card on.
        self.signs = [0] * 16

    def forget(self, seat: int) -> None:
        self.proven[seat] = 0
        for rank in range(16):
            self.odds[16 * seat + rank] = EVEN

    def copy_from(self, other: "Tells") -> None:
        for index in range(64):
            self.odds[index] = other.odds[index]
        for seat in range(4):
            self.proven[seat] = other.proven[seat]

    def note(self, board: Board, head: int, loose: int, prospects: Prospects) -> None:
        """Take in a move that is about to be made. No hand is looked at."""
        seat, card = board.turn, head & CARD_BITS
        if not board.rulebook.draw and ends_hand(board):
            self.forget(seat)
            return
        self.proven[seat] &= ~board.rulebook.totals_held(bits.bit(card))
        self.proven[seat] |= 1 << (head >> TOTAL_SHIFT & 15) & ~1
        self._read_signs(board, head, loose, prospects)
        row = SIGNS * min((head & KIND_BITS) >> KIND_SHIFT, 2)
        for rank in range(1, 14):
            odds = self.odds[16 * seat + rank] * ODDS[row + self.signs[rank]] >> 6
            # A drawn card may be anything.
            self.odds[16 * seat + rank] = (3 * odds + EVEN) >> 2 if board.rulebook.draw else max(odds, 1)

    def _read_signs(self, board: Board, head: int, loose: int, prospects: Prospects) -> None:
        card = head & CARD_BITS
        prospects.survey(board, board.turn % board.rulebook.sides)
        made = 0
        if head & KIND_BITS != TRAIL:
            builds = head >> BUILDS_SHIFT | board.built & 1 << (head >> TOTAL_SHIFT & 15)
            made = prospects.worth(board, bits.bit(card) | loose | board.cards_in_builds(builds))
        value = board.rulebook.value(card)
        buildable = (prospects.takeable & ~board.multiple) << value if value else 0
        for rank in range(1, 14):
            high = rank == 1 and prospects.takeable >> HIGH_ACE
            if rank == (card >> 2) + 1:
                sign = 2
            elif not (prospects.takeable >> rank & 1 or high):
                sign = rank <= prospects.highest and buildable >> rank & 1
            elif rank > prospects.highest and not prospects.points[rank]:
                sign = 3
            else:
                missed = prospects.gain(board, 0, HIGH_ACE if high else rank, 0, rank == 1) - made
                sign = 4 + (missed > -250) + (missed > 150) + (missed > 600) + (missed > 1200)
            self.signs[rank] = sign


def ends_hand(board: Board) -> bool:
    again = (board.ply // board.rulebook.seats + 1) * board.rulebook.seats
    return again >= board.rulebook.plays or board.rulebook.arrivals[again] >= 0
