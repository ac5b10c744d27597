"""A lesson is a set position and a few steps, each a move that the learner must find."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from cassino.coach.set_position import PLAYER, Playout, SetPosition
from cassino.game.errors import CassinoError
from cassino.game.legality import why_illegal
from cassino.game.moves import Move
from cassino.game.notation import read_move
from cassino.game.position import Position
from cassino.text import Joined, Message, listed


class WrongMoveError(CassinoError):
    """A move that the lesson did not ask for."""


@dataclass(frozen=True)
class Step:
    """Each sentence must fit the guide on the smallest phone. A button's name goes between *stars*.

    As at any table, tapping a card in the hand picks its best take, and tapping a picked card drops it. So a
    sentence asks for a tap on the table only where nothing is picked. The quick ways are named only where
    they play the move without stopping.
    """

    task: Message
    answers: tuple[str, ...]
    hint: Message
    """How to make the move, said after each wrong one."""
    lead_in: str | None = None
    """The computer's move, made before the task is set."""
    slips: Mapping[str, Message] = field(default_factory=dict)
    """What is wrong with a tempting move, where the general remark would miss the point."""
    otherwise: Message | None = None
    """Said of any other wrong move, in place of the general remark."""

    def objection(self, move: Move) -> Message | None:
        """Why a legal move is not the answer, and what to try; None if it is the answer."""
        if str(move) in self.answers:
            return None
        remark = self.slips.get(str(move)) or self.otherwise or _remark(move, read_move(self.answers[0]))
        return Joined(" ", [remark, self.hint])


@dataclass(frozen=True)
class Lesson:
    slug: str
    title: Message
    start: SetPosition
    steps: tuple[Step, ...]
    moral: Message
    is_strategy: bool = False


def _remark(move: Move, answer: Move) -> Message:
    card = move.card.label
    if move.kind == "trail":
        return Message("Trailing lays your {card} down and wins nothing.", card=card)
    if move.kind != "take":
        return Message("That makes a build of {total}, which this lesson doesn't need.", total=move.total)
    if (answer.kind, answer.card) == ("take", move.card):
        missed = [
            Message("the {card}", card=other.label) for other in answer.loose if other not in move.loose
        ]
        missed += [
            Message("the build of {total}", total=total)
            for total in answer.builds
            if total not in move.builds
        ]
        return Message("Nearly! That leaves {cards} behind.", cards=listed(missed))
    return Message("Your {card} can take that, but there is a better move.", card=card)


class Attempt:
    """A lesson after the learner's moves so far, and the computer's replies."""

    def __init__(self, lesson: Lesson, moves: Iterable[Move] = ()) -> None:
        self.lesson = lesson
        self.playout = Playout(lesson.start)
        self._steps = iter(lesson.steps)
        self.step = self._next_step()
        for move in moves:
            self.play(move)

    def position(self) -> Position:
        return self.playout.round.view(PLAYER)

    def play(self, move: Move) -> None:
        if self.step is None:
            raise WrongMoveError(Message("This lesson is finished."))
        if reason := why_illegal(self.position(), move) or self.step.objection(move):
            raise WrongMoveError(reason)
        self.playout.round.play(move)
        self.step = self._next_step()

    def _next_step(self) -> Step | None:
        step = next(self._steps, None)
        if step and step.lead_in:
            self.playout.round.play(read_move(step.lead_in))
        return step
