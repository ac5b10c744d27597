"""A strategy lesson is a few exercises: positions from real play, in which one move is clearly the best."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from cassino.coach.lessons.lesson import Lesson, Step
from cassino.coach.lessons.positions import medium_round
from cassino.coach.set_position import CLASSIC_ROUND, NOTHING_HIDDEN, SetPosition
from cassino.game.rules import Rules
from cassino.text import Message

_FROM_PLAY = Message("This position comes from a real round.")
_NOT_THE_BEST = Message("There is a better move.")


@dataclass(frozen=True)
class FromPlay:
    """The position of `medium_round(round, moves, rules)`, which is played only when it is wanted."""

    round: int
    moves: int
    rules: Rules = CLASSIC_ROUND

    def reached(self) -> SetPosition:
        played = medium_round(self.round, self.moves, self.rules)
        return SetPosition.reached_in(played, _FROM_PLAY if played.deals_left else NOTHING_HIDDEN)


@dataclass(frozen=True)
class Exercise:
    position: FromPlay
    task: Message
    answers: tuple[str, ...]
    slips: Mapping[str, Message]
    hint: Message
    moral: Message

    @cached_property
    def start(self) -> SetPosition:
        return self.position.reached()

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
