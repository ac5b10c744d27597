"""What a card may try: each take, build and raise that the hand and the builds allow, loose cards aside."""

from cassino.game import bits
from cassino.game.cards import HIGH_ACE
from cassino.game.engine.board import Board
from cassino.game.engine.packed_moves import BUILD, BUILDS_SHIFT, RAISE, TAKE, TOTAL_SHIFT


class Aims:
    """Walks the aims of a card, and passes each to `visit`. Not for games where a card takes one set."""

    def visit(self, board: Board, head: int, total: int, required: int, bare: bool) -> None:
        """One aim: choose loose cards that split into sets of `total` once the counts `required` are added.

        `bare` tells whether choosing none is a move. A total of 0 is a court taking its own rank.
        """
        raise NotImplementedError

    def walk_takes(self, board: Board, card: int) -> None:
        total = board.rulebook.takes(card)
        if not total:
            self.visit(board, card | TAKE, 0, 0, False)
            return
        self._walk_takes_of(board, card, total)
        if board.rulebook.high_aces >> card & 1:
            self._walk_takes_of(board, card, HIGH_ACE)

    def _walk_takes_of(self, board: Board, card: int, total: int) -> None:
        kept = board.hands[board.turn] & ~bits.bit(card)
        within_reach = board.built & 1 << total
        if board.rulebook.builds_in_sums:
            within_reach |= board.built & ~board.multiple & (1 << total) - 1
        builds = within_reach
        while True:  # Over every subset of the builds within reach.
            if board.rulebook.can_keep(kept, board.owned[board.turn] & ~builds):
                required = 0
                in_sums = builds & ~(1 << total)
                while in_sums:
                    required += bits.unit(bits.lowest(in_sums))
                    in_sums &= in_sums - 1
                self.visit(board, card | TAKE | builds << BUILDS_SHIFT, total, required, builds != 0)
            if not builds:
                return
            builds = (builds - 1) & within_reach

    def walk_builds(self, board: Board, card: int) -> None:
        value = board.rulebook.value(card)
        if not value or not board.rulebook.builds:
            return
        kept = board.hands[board.turn] & ~bits.bit(card)
        owned = board.owned[board.turn]
        totals = board.rulebook.totals_held(kept) >> value << value
        while totals:
            total = bits.lowest(totals)
            totals &= totals - 1
            head = card | total << TOTAL_SHIFT
            if board.rulebook.can_keep(kept, owned | 1 << total):
                self.visit(board, head | BUILD, total, bits.unit(value), board.built >> total & 1 == 1)
            raised = board.built & ~board.multiple & 1 << (total - value)
            if raised and board.rulebook.can_keep(kept, owned & ~raised | 1 << total):
                self.visit(board, head | RAISE | raised << BUILDS_SHIFT, total, 0, True)

    def can_trail(self, board: Board, card: int) -> bool:
        kept = board.hands[board.turn] & ~bits.bit(card)
        return board.may_trail() and board.rulebook.can_keep(kept, board.owned[board.turn])
