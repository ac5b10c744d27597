"""Generate moves onto a stack that a search can share among its depths."""

from cassino.game import bits
from cassino.game.aims import Aims
from cassino.game.board import Board
from cassino.game.cards import SPADES
from cassino.game.heads import CARD_BITS, KIND_BITS, TAKE, TRAIL
from cassino.game.shapes import zeros
from cassino.game.unions import Unions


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
        self._survey(board.table & board.terms.valued)
        hand = board.hands[board.turn]
        if self.distinct:
            plain = hand & ~(SPADES | board.terms.two_pointers)
            hand &= ~((plain << 1 | (plain << 2 & SPADES >> 1)) & plain)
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

    def _survey(self, table: int) -> None:
        """Note the totals that the loose cards can make, which rules out most aims at a glance."""
        self.counts = bits.counts_of(table)
        self.sums = 1
        while table:
            self.sums |= self.sums << (bits.lowest(table) >> 2) + 1 & 0xFFFF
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
            alike = bits.size(board.table & one * 15)
            if alike:
                self._pick_suits(board, head, one, 0)
            if alike == 3 and board.terms.matching_courts:
                self._pick_suits(board, head, 3 * one, 0)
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
            self._pick_suits(board, head, counts, chosen | _best(alike, wanted, board.terms.two_pointers))
            return
        plain = alike & ~(SPADES | board.terms.two_pointers) if self.distinct else 0
        picked = alike
        while picked:
            passed_over = plain & ~picked
            if bits.size(picked) == wanted and (
                not passed_over or plain & picked < passed_over & -passed_over
            ):
                self._pick_suits(board, head, counts, chosen | picked)
            picked = (picked - 1) & alike


def _best(alike: int, wanted: int, two_pointers: int) -> int:
    """The best cards of one rank: a casino before a spade, and a spade before the rest."""
    left = alike
    for _ in range(wanted):
        best = left & two_pointers or left & SPADES or left
        left ^= best & -best
    return alike ^ left
