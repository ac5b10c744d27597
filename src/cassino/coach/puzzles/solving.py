"""A puzzle is played to the count against perfect defence. Only moves that still win are let stand."""

from collections.abc import Iterable

from cassino.coach.lessons.lesson import WrongMoveError
from cassino.coach.set_position import COMPUTER, NAMES, PLAYER, Playout, SetPosition
from cassino.display.narration import SOMEONE_DOES, YOU_DO, told
from cassino.game.effect import describe
from cassino.game.legality import why_illegal
from cassino.game.moves import Move
from cassino.game.position import Position
from cassino.players.search.ending import Ending
from cassino.text import Message


class LosingMoveError(WrongMoveError):
    """A legal move that no longer wins."""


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
        self._require_unfinished()
        if reason := why_illegal(self.position(), move):
            raise WrongMoveError(reason)
        if reason := _objection(self._ending.after(move)):
            raise LosingMoveError(reason)
        self.playout.round.play(move)
        self._moves_made += 1
        if not self.finished:
            self.playout.round.play(self._ending.best_move())

    def words(self, *, failed: bool = False) -> Message:
        if self.finished and failed:
            return Message(
                "You win the round {score}, but only a first try with no help counts as solved.",
                score=_score(self._ending),
            )
        if self.finished:
            return Message("Solved! You win the round {score}.", score=_score(self._ending))
        if not self._moves_made and self.playout.round.last_taker == PLAYER:
            return Message(
                "Find the one move that wins the round. If nobody takes again, the leftovers go to you."
            )
        if not self._moves_made:
            return Message(
                "Find the one move that wins the round. If nobody takes again, the leftovers go to Computer."
            )
        if len(self.position().hand) == 1:
            return Message("Still winning. Now play your last card.")
        if self._moves_made == 1:
            return Message("That’s the move! Now play it out: Computer defends perfectly.")
        return Message("Still winning. Keep going.")

    def answer(self) -> tuple[Move, Message]:
        """The move that wins by most, and a sentence about it."""
        self._require_unfinished()
        move = self._ending.best_move()
        words, score = told(describe(self.position(), move), YOU_DO), _score(self._ending.after(move))
        return move, Message("{move}, and go on to win {score}.", move=words, score=score)

    def _require_unfinished(self) -> None:
        if self.finished:
            raise WrongMoveError(Message("This puzzle is finished."))


def _score(ending: Ending) -> str:
    return "–".join(map(str, ending.count()))


def _objection(after: Ending) -> Message | None:
    """How a move that no longer wins would end."""
    if (margin := after.margin()) > 0:
        return None
    score = _score(after)
    if after.over:
        return (
            Message("That loses {score}.", score=score)
            if margin
            else Message("That only draws {score}.", score=score)
        )
    reply = told(describe(after.position(), after.best_move()), SOMEONE_DOES, NAMES[COMPUTER])
    if margin:
        return Message("That loses {score}, after {reply}.", score=score, reply=reply)
    return Message("That only draws {score}, after {reply}.", score=score, reply=reply)
