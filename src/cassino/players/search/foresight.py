"""The worth of a short last deal before it is dealt: the mean of solving it each way that it can fall."""

from cassino.game import bits
from cassino.game.engine.board import Board
from cassino.game.engine.rulebook import Rulebook
from cassino.players import knowledge
from cassino.players.search.solver import Solver
from cassino.players.search.values import LAST_CARDS_FORESEEN, MATCH

_MOST_WORK = 12_000


class Foresight:
    def __init__(self, rulebook: Rulebook, seat: int) -> None:
        self.solver = Solver(rulebook, seat, 0, True)
        self.dealt = Board(rulebook)
        self.value = 0

    def sees(self, board: Board) -> bool:
        """Whether `value` is now that of this board between deals. A crowded table is too much work."""
        if board.rulebook.plays - board.ply != LAST_CARDS_FORESEEN:
            return False
        solver = self.solver
        solver.budget = solver.work + _MOST_WORK
        hand = stock = knowledge.unseen_cards(board, 0)
        total = ways = 0
        self.dealt.copy_from(board)
        while hand and not solver.exhausted():
            if 2 * bits.size(hand) == LAST_CARDS_FORESEEN:
                self.dealt.hands[0], self.dealt.hands[1] = hand, stock & ~hand
                total += _scaled(solver.solve(self.dealt)) + MATCH  # Never negative, for the division.
                ways += 1
            hand = (hand - 1) & stock
        if solver.exhausted():
            return False
        self.value = total // ways - MATCH
        return True


def _scaled(solved: int) -> int:
    """With the match's outcome worth a few points, as at the end of any play-out."""
    result = (2 * solved > MATCH) - (2 * solved < -MATCH)
    return solved - result * (MATCH - (MATCH >> 6))
