"""The rest of a round's last deal between two seats, with both hands face up and both played perfectly."""

from dataclasses import dataclass

from cassino.game.engine.board import Board
from cassino.game.moves import Move
from cassino.game.position import Position, position_on
from cassino.game.round import Round
from cassino.game.rules import Rules
from cassino.players.search.evaluation import lead
from cassino.players.search.solver import Solver

_NO_BUDGET = 1 << 60
_PLAYER, _OTHER = 0, 1


@dataclass(frozen=True)
class Ending:
    rules: Rules
    board: Board
    solver: Solver

    @classmethod
    def of(cls, played: Round) -> "Ending":
        """The ending from wherever this round stands; it follows the round as that is played on."""
        return cls(played.rules, played.board, Solver(played.board.rulebook, _PLAYER, _NO_BUDGET, False))

    @property
    def over(self) -> bool:
        return self.board.over()

    def position(self) -> Position:
        return position_on(self.board, self.rules, self.board.turn)

    def after(self, move: Move) -> "Ending":
        board = Board(self.board.rulebook)
        board.copy_from(self.board)
        board.play(*move.packed)
        return Ending(self.rules, board, self.solver)

    def margin(self) -> int:
        """Exactly how far ahead the first seat ends, in thousandths of a point."""
        if self.over:
            return lead(self.board, _PLAYER, False)
        solved = self.solved_margin()
        return self._best()[1] if solved is None else solved

    def solved_margin(self) -> int | None:
        """The solver's word on the margin, unless it left moves out somewhere and so proved nothing."""
        self.solver.moves.cut = False
        value = self.solver.solve(self.board)
        return None if self.solver.moves.cut else value

    def best_move(self) -> Move:
        return self._best()[0]

    def count(self) -> tuple[int, int]:
        """Each seat's points at the end."""
        if self.over:
            return self.board.points(_PLAYER), self.board.points(_OTHER)
        return self.after(self.best_move()).count()

    def _best(self) -> tuple[Move, int]:
        pick = max if self.board.turn == _PLAYER else min
        margins = ((move, self.after(move).margin()) for move in self.position().legal_moves())
        return pick(margins, key=lambda pair: pair[1])
