"""A strategy lesson is a few exercises: positions in which one move is clearly the best."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from cassino.coach.lessons.lesson import Lesson, Step
from cassino.coach.lessons.positions import medium_round
from cassino.coach.set_position import NOTHING_HIDDEN, SetPosition
from cassino.text import Message

_FROM_PLAY = Message("This position comes from a real round.")
_NOT_THE_BEST = Message("There is a better move.")


@dataclass(frozen=True)
class FromPlay:
    """The position of `medium_round(round, moves)`, which is played only when it is wanted."""

    round: int
    moves: int

    def reached(self) -> SetPosition:
        played = medium_round(self.round, self.moves)
        return SetPosition.reached_in(played, _FROM_PLAY if played.deals_left else NOTHING_HIDDEN)


@dataclass(frozen=True)
class Exercise:
    position: SetPosition | FromPlay
    task: Message
    answers: tuple[str, ...]
    slips: Mapping[str, Message]
    hint: Message
    moral: Message

    @cached_property
    def start(self) -> SetPosition:
        return self.position.reached() if isinstance(self.position, FromPlay) else self.position

    def as_lesson(self, slug: str, title: Message) -> Lesson:
        step = Step(self.task, self.answers, self.hint, slips=self.slips, otherwise=_NOT_THE_BEST)
        return Lesson(slug, title, self.start, (step,), self.moral, is_strategy=True)


@dataclass(frozen=True)
class StrategyLesson:
    slug: str
    """Its theme, unless a lesson in the rules had that name first."""
    exercises: tuple[Exercise, ...]

    @property
    def pages(self) -> dict[str, Exercise]:
        """By slug. The first has the lesson's own."""
        return {
            f"{self.slug}-{number}" if number > 1 else self.slug: exercise
            for number, exercise in enumerate(self.exercises, start=1)
        }
