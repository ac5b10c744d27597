"""Imagine the hidden hands many times, search each as if it were face up, and play the best on average."""

from dataclasses import dataclass

from cassino.game.engine.board import Board
from cassino.game.moves import Move
from cassino.game.view import View
from cassino.players.candidates import candidates
from cassino.players.chance import chance_for
from cassino.players.knowledge import Knowledge
from cassino.players.network.habits import habits_in
from cassino.players.search.solver import DEEPEST, Solver

_MOST_SEARCHED = 24
_MOST_WORK_ON_LONG_HANDS = 10_000  # For each sample. Their deal is far too long to search to its end.


@dataclass(frozen=True)
class Sampler:
    """Searches deeper while the `budget` of work lasts, up to `depth` moves or the end of the deal."""

    samples: int
    budget: int
    depth: int = DEEPEST

    def choose(self, view: View, seed: int) -> Move:
        return self.best_over(view, self.imagine(view, seed), candidates(view))

    def imagine(self, view: View, seed: int) -> list[Board]:
        knowledge = Knowledge(view)
        chance = chance_for(view, seed)
        boards = [
            Board(knowledge.board.rulebook) for _ in range(1 if knowledge.is_complete() else self.samples)
        ]
        for board in boards:
            knowledge.imagine(board, chance)
        return boards

    def best_over(self, view: View, boards: list[Board], moves: list[Move]) -> Move:
        return moves[0] if len(moves) == 1 else next(iter(self.values_over(view, boards, moves)))

    def values_over(
        self, view: View, boards: list[Board], moves: list[Move], kept: Move | None = None
    ) -> dict[Move, int]:
        """The average values of the better moves and of `kept`, the best first."""
        budget = self.budget
        if habits_in(view.rules).long_hands:
            budget = min(budget, _MOST_WORK_ON_LONG_HANDS * len(boards))
        solver = Solver(boards[0].rulebook, view.rules.side_of(view.seat), budget, view.rules.count_out)
        deepest = min(self.depth, sum(view.hand_sizes))
        values: dict[Move, int] = {}
        for depth in sorted({1, *range(view.rules.seats, deepest, view.rules.seats), deepest}):
            totals = {
                move: sum([solver.value_of(board, *move.packed, depth) for board in boards]) for move in moves
            }
            if solver.exhausted() and values:
                break
            moves = sorted(moves, key=totals.__getitem__, reverse=True)
            if depth > 1:
                moves = [move for place, move in enumerate(moves) if place < _MOST_SEARCHED or move == kept]
            values = {move: totals[move] // len(boards) for move in moves}
        return values
