"""Generate moves onto a stack that a search can share among its depths."""

from cassino.game import bits
from cassino.game.engine.aims import Aims
from cassino.game.engine.board import Board
from cassino.game.engine.packed_moves import CARD_BITS, KIND_BITS, TAKE, TRAIL
from cassino.game.engine.rulebook import Rulebook
from cassino.game.sums.shapes import zeros
from cassino.game.sums.unions import Unions

# The cards that have at least so many lower suits in their rank.
SUITS_1_UP = 0xEEEEEEEEEEEEE
SUITS_2_UP = 0xCCCCCCCCCCCCC
SUITS_3_UP = 0x8888888888888


class MoveStack(Aims):
    """Holds `depth` lists of up to `width` moves, trying up to `unions` choices of values for each aim.

    With `distinct`, moves that differ only in suits that don't matter are listed once, and a take picks the
    best cards of each rank. `cut` is set when a limit has left moves out; takes and trails are listed first.
    """

    def __init__(self, width: int, depth: int, unions: int, distinct: bool) -> None:
        self.width = width
        self.distinct = distinct
        self.heads = zeros(width * depth)
        self.looses = zeros(width * depth)
        self.unions = Unions(unions)
        self.size = 0
        self.limit = 0
        self.cut = False
        self.counts = 0
        self.sums = 0

    def generate(self, board: Board) -> int:
        """Push the moves of the seat to play. Returns where they start; set `size` to that to drop them."""
        start = self.size
        self.limit = start + self.width
        hand = board.hands[board.turn]
        if self.distinct:
            plain = hand & ~board.rulebook.notable
            hand &= ~(plain & (plain << 1 & SUITS_1_UP | plain << 2 & SUITS_2_UP | plain << 3 & SUITS_3_UP))
        if board.rulebook.one_set:
            while hand:
                self._play_for_one_set(board, bits.lowest(hand))
                hand &= hand - 1
            return start
        self._survey(board.table & board.rulebook.valued)
        cards = hand
        while cards:
            card = bits.lowest(cards)
            cards &= cards - 1
            if self.can_trail(board, card):
                self.push(card | TRAIL, 0)
            self.walk_takes(board, card)
        while hand:
            self.walk_builds(board, bits.lowest(hand))
            hand &= hand - 1
        return start

    def _play_for_one_set(self, board: Board, card: int) -> None:
        rulebook = board.rulebook
        if rulebook.clears(card, board.table):
            self.push(card | TAKE, board.table)
            return
        total = rulebook.takes(card)
        most = 1 if rulebook.pair_first or rulebook.fewest_cards else total
        while not self._push_sets(rulebook, card | TAKE, board.table, total, most, 0):
            if most >= total:
                self.push(card | TRAIL, 0)
                return
            most = most + 1 if rulebook.fewest_cards else total

    def _push_sets(
        self, rulebook: Rulebook, head: int, cards: int, lacking: int, most: int, chosen: int
    ) -> bool:
        """Push a take for each way to make `lacking` with `most` of these cards or fewer. Was there one?"""
        found = False
        while cards:
            lowest = bits.lowest(cards)
            value = rulebook.value(lowest)
            if value > lacking:
                break
            alike = picked = cards & -cards
            if self.distinct and not rulebook.prime_points:
                alike = cards & bits.bit(lowest & ~3) * 15
                picked = _best(alike, 1, rulebook)
            if value == lacking:
                self.push(head, chosen | picked)
                found = True
            elif most > 1 and 2 * value <= lacking:
                found |= self._push_sets(
                    rulebook, head, cards ^ picked, lacking - value, most - 1, chosen | picked
                )
            cards ^= alike
        return found

    def _survey(self, table: int) -> None:
        """Note the totals that the loose cards can make, which rules out most aims at a glance."""
        self.counts = bits.counts_of(table)
        self.sums = 1
        while table:
            self.sums |= self.sums << (bits.lowest(table) >> 2) + 1 & 0x1FFFF
            table &= table - 1

    def push(self, head: int, loose: int) -> None:
        if self.size == self.limit:
            self.cut = True
            return
        self.heads[self.size] = head
        self.looses[self.size] = loose
        self.size += 1

    def move(self, index: int) -> tuple[int, int]:
        return self.heads[index], self.looses[index]

    def visit(self, board: Board, head: int, total: int, required: int, bare: bool) -> None:
        if not total:
            one = bits.bit(head & CARD_BITS & ~3)
            for taken in range(1, bits.size(board.table & one * 15) + 1):
                if board.rulebook.of_own_rank >> taken & 1:
                    self._pick_suits(board, head, taken * one, 0)
            return
        if not required & (required - 1):
            lacking = total - (bits.lowest(required) >> 2) - 1 if required else total
            if not self.sums >> lacking & 1:
                if bare and not required:
                    self.push(head, 0)
                return
        for index in range(self.unions.find(self.counts, required, total) - 1, -1, -1):
            used = self.counts - self.unions.unused[index]
            if used or bare:
                self._pick_suits(board, head, used, 0)
        self.cut |= self.unions.overflowed

    def _pick_suits(self, board: Board, head: int, counts: int, chosen: int) -> None:
        """Push a move for each way to pick loose cards with these counts."""
        if not counts or self.size == self.limit:
            self.push(head, chosen)
            return
        shift = bits.lowest(counts) & ~3
        wanted = counts >> shift & 7
        counts -= wanted << shift
        alike = board.table & bits.bit(shift) * 15
        if not alike & (alike - 1):
            self._pick_suits(board, head, counts, chosen | alike)
            return
        if self.distinct and head & KIND_BITS == TAKE:
            self._pick_suits(board, head, counts, chosen | _best(alike, wanted, board.rulebook))
            return
        plain = alike & ~board.rulebook.notable if self.distinct else 0
        picked = alike
        while picked:
            passed_over = plain & ~picked
            if bits.size(picked) == wanted and (
                not passed_over or plain & picked < passed_over & -passed_over
            ):
                self._pick_suits(board, head, counts, chosen | picked)
            picked = (picked - 1) & alike


def _best(alike: int, wanted: int, rulebook: Rulebook) -> int:
    """The best cards of one rank: one worth two points, then one of the prize suit, then the rest."""
    left = alike
    for _ in range(wanted):
        best = left & rulebook.two_pointers or left & rulebook.prize_suit or left
        left ^= best & -best
    return alike ^ left
