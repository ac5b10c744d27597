"""Roughly what a card of each value could take from a table. Quick, for the network's eyes."""

from cassino.game import bits
from cassino.game.cards import ACES
from cassino.game.engine.board import Board
from cassino.game.sums.shapes import BORROW_GUARDS, FIRST_SHAPE, SHAPES, zeros
from cassino.players.search import evaluation

LOWEST_SUIT = 0x1111111111111
_REMEMBERED_TABLES = 2039


class Prospects:
    """Gains are in thousandths of a point, so a card counts for more when most cards is close."""

    def __init__(self, highest: int) -> None:
        self.highest = highest
        self.takeable = 0  # The totals that take anything. A court without a value goes by its rank.
        self.cards = [0] * 16  # By total, as are `suited` and `points`.
        self.suited = [0] * 16
        self.points = [0] * 16
        self.card_race = [0] * 2  # Where our side and theirs stand in the table of odds.
        self.suit_race = [0] * 2
        self.card_lead = self.suit_lead = 0
        self.standing = 0
        # Sixteen numbers a table: its counts, then the counts that each value takes from it.
        self.packings = zeros(16 * _REMEMBERED_TABLES)

    def survey(self, board: Board, side: int) -> None:
        rulebook = board.rulebook
        self._stand(board, side)
        counts = bits.counts_of(board.table & rulebook.valued)
        courts = board.table & ~rulebook.valued
        slot = 16 * (counts % _REMEMBERED_TABLES)
        if self.packings[slot] != counts:
            self._pack(slot, counts)
        self.takeable = bits.totals_of(courts)
        for value in range(1, self.highest + 1):
            used = self.packings[slot + value]
            if used or board.built >> value & 1:
                self.takeable |= 1 << value
                self._tally(board, value, used)
                if used == counts and not (courts or board.built & ~(1 << value)):
                    self.points[value] += rulebook.sweep_points
        for rank in range(self.highest + 1, 14 if courts else 0):
            alike = courts & bits.unit(rank) * 15
            self.cards[rank] = 1
            self.suited[rank] = alike & board.rulebook.prize_suit != 0
            self.points[rank] = rulebook.card_points(alike)
            if alike == board.table and not (board.built or alike & (alike - 1)):
                self.points[rank] += rulebook.sweep_points

    def gain(self, board: Board, theirs: int, value: int, suited: int, points: int) -> int:
        """Of the take by a card of this value, which brings so many points and cards of the prize suit."""
        return self._gain(
            board, theirs, self.cards[value] + 1, self.suited[value] + suited, self.points[value] + points
        )

    def worth(self, board: Board, cards: int) -> int:
        return self._gain(
            board,
            0,
            bits.size(cards),
            bits.size(cards & board.rulebook.prize_suit),
            board.rulebook.card_points(cards),
        )

    def _gain(self, board: Board, theirs: int, cards: int, suited: int, points: int) -> int:
        # Each card won is one fewer out and one more ahead.
        card_race = max(self.card_race[theirs] - 104 * cards, 0)
        suit_race = max(self.suit_race[theirs] - 104 * suited, 0)
        after = evaluation.majorities(board, card_race, suit_race)
        return max(1000 * points + after - (-self.standing if theirs else self.standing), 0)

    def _stand(self, board: Board, side: int) -> None:
        taken = board.piles[side]
        their_cards = their_suited = 0
        for other in range(board.rulebook.sides):
            if other != side:
                taken |= board.piles[other]
                their_cards = max(their_cards, bits.size(board.piles[other]))
                their_suited = max(their_suited, bits.size(board.piles[other] & board.rulebook.prize_suit))
        self.card_lead = bits.size(board.piles[side]) - their_cards
        self.suit_lead = bits.size(board.piles[side] & board.rulebook.prize_suit) - their_suited
        level = (52 - bits.size(taken)) * 105 + 52
        self.card_race[0], self.card_race[1] = level + self.card_lead, level - self.card_lead
        level = (13 - bits.size(taken & board.rulebook.prize_suit)) * 105 + 52
        self.suit_race[0], self.suit_race[1] = level + self.suit_lead, level - self.suit_lead
        self.standing = evaluation.majorities(board, self.card_race[0], self.suit_race[0])

    def _tally(self, board: Board, value: int, used: int) -> None:
        """Of each rank used, the taker gets the notable cards."""
        # A remainder by 15 adds up the counts of all ranks.
        built = board.build_cards[value] if board.built >> value & 1 else 0
        loose = board.table & ((used | used >> 1 | used >> 2) & LOWEST_SUIT) * 15
        self.cards[value] = used % 15 + (bits.size(built) if built else 0)
        self.suited[value] = bits.size((loose | built) & board.rulebook.prize_suit)
        scoring = (loose & ~ACES | built) & board.rulebook.scoring
        self.points[value] = (used & 7) + (board.rulebook.card_points(scoring) if scoring else 0)

    def _pack(self, slot: int, counts: int) -> None:
        """Greedily, the sets of the smallest cards first."""
        self.packings[slot] = counts
        sums = 1
        for value in range(1, self.highest + 1):
            for _ in range(counts >> 4 * (value - 1) & 7):
                sums |= sums << value & 0xFFFF
            unused = counts
            if sums >> value & 1:
                for index in range(FIRST_SHAPE[value + 1] - 1, FIRST_SHAPE[value] - 1, -1):
                    while ((unused | BORROW_GUARDS) - SHAPES[index]) & BORROW_GUARDS == BORROW_GUARDS:
                        unused -= SHAPES[index]
            self.packings[slot + value] = counts - unused
