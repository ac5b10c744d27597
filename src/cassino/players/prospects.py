"""Roughly what a card of each value could take from a table. Quick, for the network's eyes."""

from cassino.game import bits
from cassino.game.board import Board
from cassino.game.cards import ACES, SPADES
from cassino.game.shapes import FIRST_SHAPE, SHAPES, zeros

# Gains are in fifteenths of a point.
PER_CARD = 3
PER_SPADE = 2
PER_POINT = 15
_REMEMBERED_TABLES = 2039


class Prospects:
    def __init__(self, highest: int) -> None:
        self.highest = highest
        self.gains = [0] * 16  # By value.
        # Sixteen numbers a table: its counts, then the counts that each value takes from it.
        self.packings = zeros(16 * _REMEMBERED_TABLES)

    def survey(self, board: Board) -> None:
        terms = board.terms
        counts = bits.counts_of(board.table & terms.valued)
        slot = 16 * (counts % _REMEMBERED_TABLES)
        if self.packings[slot] != counts:
            self._pack(slot, counts)
        for value in range(1, self.highest + 1):
            used = self.packings[slot + value]
            self.gains[value] = self._loose_gain(board, used) if used else 0
            if board.built >> value & 1:
                self.gains[value] += self.worth(board, board.build_cards[value])
            clears = used == counts and not (board.table & ~terms.valued or board.built & ~(1 << value))
            if clears and self.gains[value]:
                self.gains[value] += PER_POINT * terms.sweep_points

    def worth(self, board: Board, cards: int) -> int:
        points = board.terms.card_points(cards)
        return PER_CARD * bits.size(cards) + PER_SPADE * bits.size(cards & SPADES) + PER_POINT * points

    def _loose_gain(self, board: Board, used: int) -> int:
        """Of each rank used, the taker gets the spade and any casino."""
        ranks = (used | used >> 1 | used >> 2) & SPADES >> 3
        cards = board.table & ranks * 15
        size = bits.size(used & SPADES >> 3) + 2 * bits.size(used & SPADES >> 2)
        points = board.terms.card_points(cards & ~ACES) + (used & 7)
        return PER_CARD * size + PER_SPADE * bits.size(cards & SPADES) + PER_POINT * points

    def _pack(self, slot: int, counts: int) -> None:
        """Greedily, the sets of the smallest cards first."""
        self.packings[slot] = counts
        for value in range(1, self.highest + 1):
            unused = counts
            for index in range(FIRST_SHAPE[value + 1] - 1, FIRST_SHAPE[value] - 1, -1):
                while not bits.excess(SHAPES[index], unused):
                    unused -= SHAPES[index]
            self.packings[slot + value] = counts - unused
