"""What each kind of card would best take from a table, in a game without builds. The engine is asked."""

from cassino.game import bits
from cassino.game.cards import PACK, mask_of
from cassino.game.engine.board import Board
from cassino.game.engine.move_stack import MoveStack
from cassino.game.engine.packed_moves import CARD_BITS, KIND_BITS, TAKE
from cassino.game.engine.rulebook import rulebook_of
from cassino.game.rules import Rules
from cassino.game.sums.shapes import zeros
from cassino.players.worth import card_worth

_REMEMBERED_TABLES = 2039
_WIDTH = 160


class Catches:
    """A card's kind is its rank, from 1; or 14 or 15 if it takes unlike the others of its rank."""

    def __init__(self, rules: Rules) -> None:
        pack = rules.family.pack
        odd = [card for card in pack if rules.takes_as(card) != rules.takes_as(PACK[card & ~3])]
        kinds = {card: 14 + odd.index(card) if card in odd else card // 4 + 1 for card in pack}
        self.kind_of = [kinds.get(card, 0) for card in PACK]
        self.cards = [mask_of([card for card in pack if kinds[card] == kind]) for kind in range(16)]
        worths = {card: card_worth(rules, card) for card in pack}
        self.at_a_glance = [worths.get(card, 0) for card in PACK]
        self.board = Board(rulebook_of(rules))
        self.one_of_each = mask_of({kind: card for card, kind in kinds.items()}.values())
        self.moves = MoveStack(_WIDTH, 1, 12, True)
        self.best = [0] * 16
        # Sixteen numbers a table: its cards, then those that each kind takes.
        self.known = zeros(16 * _REMEMBERED_TABLES)
        self.at = 0

    def survey(self, table: int) -> None:
        self.at = 16 * (table % _REMEMBERED_TABLES)
        if self.known[self.at] != table:
            self._find(table)

    def of(self, kind: int) -> int:
        """From the table last surveyed."""
        return self.known[self.at + kind]

    def _find(self, table: int) -> None:
        moves = self.moves
        self.known[self.at] = table
        for kind in range(1, 16):
            self.known[self.at + kind] = self.best[kind] = 0
        self.board.table = table
        cards = self.one_of_each
        while cards:
            # A crowded table may fill the stack, so there each kind has it to itself.
            self.board.hands[0] = cards & -cards if bits.size(table) > 6 else cards
            cards &= ~self.board.hands[0]
            moves.size = 0
            moves.generate(self.board)
            for index in range(moves.size):
                if moves.heads[index] & KIND_BITS == TAKE:
                    self._keep_if_best(self.kind_of[moves.heads[index] & CARD_BITS], moves.looses[index])

    def _keep_if_best(self, kind: int, loose: int) -> None:
        worth = 0
        cards = loose
        while cards:
            worth += self.at_a_glance[bits.lowest(cards)]
            cards &= cards - 1
        if worth > self.best[kind]:
            self.best[kind], self.known[self.at + kind] = worth, loose
