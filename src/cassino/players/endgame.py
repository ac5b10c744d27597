"""The last deal of two seats, where nothing is hidden, solved for the match and then for points."""

from typing import NamedTuple

from cassino.game.board import Board
from cassino.game.moves import Move
from cassino.game.view import View
from cassino.players.chance import Chance
from cassino.players.knowledge import Knowledge
from cassino.players.solver import Solver

BUDGET = 2_500_000


class Solution(NamedTuple):
    values: dict[Move, int]
    """The round's final lead in thousandths of a point, with `evaluation.MATCH` for winning or losing."""
    exact: bool
    """False if the table was too crowded to see every line to its end."""

    @property
    def best(self) -> Move:
        return max(self.values, key=self.values.__getitem__)


def solve_last_deal(view: View, knowledge: Knowledge, moves: list[Move]) -> Solution:
    board = Board(knowledge.board.terms)
    knowledge.imagine(board, Chance(0))
    solver = Solver(board.terms, view.seat, BUDGET, True)
    solver.moves.size = solver.moves.generate(board)  # To learn whether `moves` are all there are.
    left = sum(view.hand_sizes)
    values: dict[Move, int] = {}
    for depth in sorted({1, min(left, 2), min(left, 4), min(left, 6), left}):
        deeper = {move: solver.value_of(board, *move.packed, depth) for move in moves}
        if solver.exhausted() and values:
            return Solution(values, exact=False)
        values = deeper
    return Solution(values, exact=not solver.moves.cut)
