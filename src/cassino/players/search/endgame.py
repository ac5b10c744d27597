"""The last deal of two seats, where nothing is hidden, solved for the match and then for points."""

from cassino.game.engine.board import Board
from cassino.game.moves import Move
from cassino.game.view import View
from cassino.players.chance import Chance
from cassino.players.knowledge import Knowledge
from cassino.players.search.analysis import Analysis
from cassino.players.search.solver import Solver

BUDGET = 1_800_000


def solve_last_deal(view: View, knowledge: Knowledge, moves: list[Move], budget: int = BUDGET) -> Analysis:
    board = Board(knowledge.board.rulebook)
    knowledge.imagine(board, Chance(0))
    solver = Solver(board.rulebook, view.seat, budget, True)
    solver.moves.size = solver.moves.generate(board)  # To learn whether `moves` are all there are.
    left = sum(view.hand_sizes)
    values: dict[Move, int] = {}
    for depth in sorted({1, min(left, 2), min(left, 4), min(left, 6), left}):
        deeper = {move: solver.value_of(board, *move.packed, depth) for move in moves}
        if solver.exhausted() and values:
            return Analysis(values, exact=False)
        values = deeper
    return Analysis(values, exact=not solver.moves.cut)
