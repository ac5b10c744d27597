"""Alpha-beta over the rest of a deal with every hand face up: one side against all the others."""

from cassino.game import bits
from cassino.game.engine.board import Board
from cassino.game.engine.move_stack import MoveStack
from cassino.game.engine.packed_moves import BUILDS_SHIFT, CARD_BITS, KIND_BITS, TAKE, TRAIL
from cassino.game.engine.rulebook import Rulebook
from cassino.game.sums.shapes import zeros
from cassino.players.search import evaluation

DEEPEST = 16  # Four hands of four.
WIDTH = 256
BEYOND = 1 << 30


class Solver:
    """`work` counts moves generated. Once it passes `budget`, values mean nothing."""

    def __init__(self, rulebook: Rulebook, side: int, budget: int, for_match: bool) -> None:
        self.side = side
        self.budget = budget
        self.for_match = for_match
        self.work = 0
        self.nodes = 0
        self.boards = [Board(rulebook) for _ in range(DEEPEST + 1)]
        self.moves = MoveStack(WIDTH, DEEPEST, WIDTH // 8, True)
        self.promise = zeros(WIDTH * DEEPEST)

    def exhausted(self) -> bool:
        return self.work > self.budget

    def value_of(self, board: Board, head: int, loose: int, depth: int) -> int:
        """The value of a move, looking `depth` moves ahead in all."""
        return self._after(board, head, loose, depth, -BEYOND, BEYOND)

    def solve(self, board: Board) -> int:
        """The value of a board at the end of its deal."""
        return self._best(board, DEEPEST, -BEYOND, BEYOND)

    def _after(self, board: Board, head: int, loose: int, depth: int, alpha: int, beta: int) -> int:
        after = self.boards[depth]
        after.copy_from(board)
        after.play(head, loose)
        self.nodes += 1
        self.work += 1
        if depth == 1 or not after.hands[after.turn] or self.work > self.budget or after.over():
            bonus = evaluation.match_bonus(after, self.side) if self.for_match else 0
            return evaluation.lead(after, self.side, True) + bonus
        return self._best(after, depth - 1, alpha, beta)

    def _best(self, board: Board, depth: int, alpha: int, beta: int) -> int:
        moves = self.moves
        start = moves.generate(board)
        end = moves.size
        self.work += end - start
        for index in range(start, end):
            self.promise[index] = _promise(board, moves.heads[index], moves.looses[index])
        ours = board.turn % board.rulebook.sides == self.side
        for _ in range(start, end):
            pick = start
            for index in range(start + 1, end):
                if self.promise[index] > self.promise[pick]:
                    pick = index
            self.promise[pick] = -BEYOND
            value = self._after(board, moves.heads[pick], moves.looses[pick], depth, alpha, beta)
            if ours:
                alpha = max(alpha, value)
            else:
                beta = min(beta, value)
            if alpha >= beta or self.work > self.budget:
                break
        moves.size = start
        return alpha if ours else beta


def _promise(board: Board, head: int, loose: int) -> int:
    """A guess at a move, to try the likely best first."""
    card = bits.bit(head & CARD_BITS)
    if head & KIND_BITS == TRAIL:
        return -board.rulebook.card_points(card)
    cards = card | loose | board.cards_in_builds(head >> BUILDS_SHIFT)
    gain = bits.size(cards) + 4 * board.rulebook.card_points(cards)
    return 2 * gain if head & KIND_BITS == TAKE else gain
