"""Roughly what a card of each value could take from a table. Quick, for the network's eyes."""

from cassino.game import bits
from cassino.game.cards import ACES
from cassino.game.engine.board import Board
from cassino.game.sums.shapes import FIRST_SHAPE, SHAPES, zeros

# Gains are in fifteenths of a point.
PER_CARD = 3
PER_PRIZE_SUIT = 2
PER_POINT = 15
LOWEST_SUIT = 0x1111111111111
_REMEMBERED_TABLES = 2039


class Prospects:
    def __init__(self, highest: int) -> None:
        self.highest = highest
        self.gains = [0] * 16  # By value.
        # Sixteen numbers a table: its counts, then the counts that each value takes from it.
        self.packings = zeros(16 * _REMEMBERED_TABLES)

    def survey(self, board: Board) -> None:
        rulebook = board.rulebook
        counts = bits.counts_of(board.table & rulebook.valued)
        slot = 16 * (counts % _REMEMBERED_TABLES)
        if self.packings[slot] != counts:
            self._pack(slot, counts)
        for value in range(1, self.highest + 1):
            used = self.packings[slot + value]
            self.gains[value] = self._loose_gain(board, used) if used else 0
            if board.built >> value & 1:
                self.gains[value] += self.worth(board, board.build_cards[value])
            clears = used == counts and not (board.table & ~rulebook.valued or board.built & ~(1 << value))
            if clears and self.gains[value]:
                self.gains[value] += PER_POINT * rulebook.sweep_points

    def worth(self, board: Board, cards: int) -> int:
        points = board.rulebook.card_points(cards)
        return (
            PER_CARD * bits.size(cards)
            + PER_PRIZE_SUIT * bits.size(cards & board.rulebook.prize_suit)
            + PER_POINT * points
        )

    def _loose_gain(self, board: Board, used: int) -> int:
        """Of each rank used, the taker gets the notable cards."""
        ranks = (used | used >> 1 | used >> 2) & LOWEST_SUIT
        cards = board.table & ranks * 15
        size = bits.size(used & LOWEST_SUIT) + 2 * bits.size(used & LOWEST_SUIT << 1)
        points = board.rulebook.card_points(cards & ~ACES) + (used & 7)
        return (
            PER_CARD * size
            + PER_PRIZE_SUIT * bits.size(cards & board.rulebook.prize_suit)
            + PER_POINT * points
        )

    def _pack(self, slot: int, counts: int) -> None:
        """Greedily, the sets of the smallest cards first."""
        self.packings[slot] = counts
        for value in range(1, self.highest + 1):
            unused = counts
            for index in range(FIRST_SHAPE[value + 1] - 1, FIRST_SHAPE[value] - 1, -1):
                while not bits.excess(SHAPES[index], unused):
                    unused -= SHAPES[index]
            self.packings[slot + value] = counts - unused
