"""A puzzle is played to the count against perfect defence. Only moves that still win are let stand."""

from collections.abc import Iterable

from cassino.coach.ending import Ending
from cassino.coach.lesson import WrongMoveError
from cassino.coach.set_position import NAMES, PLAYER, Playout, SetPosition
from cassino.game.legality import why_illegal
from cassino.game.moves import Move
from cassino.game.narration import move_text, taken_sets
from cassino.game.position import Position, build_on


class Solving:
    """A puzzle after the player's moves so far, and the computer's replies."""

    def __init__(self, start: SetPosition, moves: Iterable[Move] = ()) -> None:
        self.playout = Playout(start)
        self._ending = Ending.of(self.playout.round)
        self._moves_made = 0
        for move in moves:
            self.play(move)

    @property
    def finished(self) -> bool:
        return self.playout.round.over

    def position(self) -> Position:
        return self.playout.round.view(PLAYER)

    def play(self, move: Move) -> None:
        if self.finished:
            raise WrongMoveError("This puzzle is finished.")
        if reason := why_illegal(self.position(), move) or _objection(self._ending.after(move)):
            raise WrongMoveError(reason)
        self.playout.play(move)
        self._moves_made += 1
        if not self.finished:
            self.playout.play(self._ending.best_move())

    def words(self) -> str:
        if self.finished:
            return "Solved! You win the round {}–{}.".format(*self._ending.count())
        if not self._moves_made:
            last_taker = self.playout.round.board.last_taker
            heir = "you" if last_taker == PLAYER else NAMES[last_taker]
            return (
                f"Find the one move that wins the round. If nobody takes again, the leftovers go to {heir}."
            )
        if len(self.position().hand) == 1:
            return "Still winning. Now play your last card."
        if self._moves_made == 1:
            return "That’s the move! Now play it out: Computer defends perfectly."
        return "Still winning. Keep going."

    def answer(self) -> tuple[Move, str]:
        """The move that wins by most, and a sentence about it."""
        move = self._ending.best_move()
        own, other = self._ending.after(move).count()
        return move, f"{_told(self._ending, move)}, and go on to win {own}–{other}."


def _objection(after: Ending) -> str | None:
    """How a move that no longer wins would end."""
    if after.margin() > 0:
        return None
    own, other = after.count()
    outcome = f"That {'only draws' if own == other else 'loses'} {own}–{other}"
    if after.board.over():
        return f"{outcome}."
    return f"{outcome}, after {_told(after, after.best_move())}."


def _told(ending: Ending, move: Move) -> str:
    board = ending.board
    taken = [build_on(board, total) for total in move.builds]
    sets = taken_sets(ending.rules, move, taken) if move.kind == "take" else []
    left = build_on(ending.after(move).board, move.total) if move.total else None
    return move_text(NAMES[board.turn], board.turn == PLAYER, move, sets, left)
