"""Each game's course: its rules, a lesson at a time, and then its strategy."""

from collections.abc import Mapping
from dataclasses import dataclass

from cassino.coach.lessons.cassino import basics as cassino_basics
from cassino.coach.lessons.cassino import strategy as cassino_strategy
from cassino.coach.lessons.escoba import basics as escoba_basics
from cassino.coach.lessons.escoba import strategy as escoba_strategy
from cassino.coach.lessons.exercise import StrategyLesson
from cassino.coach.lessons.lesson import Lesson
from cassino.coach.lessons.scopa import basics as scopa_basics
from cassino.coach.lessons.scopa import strategy as scopa_strategy
from cassino.coach.themes import Theme, habit_of
from cassino.text import Message


@dataclass(frozen=True)
class Course:
    title: Message
    heading: Message
    """Shorter, for the table's bar."""
    basics: tuple[Lesson, ...]
    strategy: Mapping[Theme, StrategyLesson]

    def title_of(self, theme: Theme) -> Message:
        return habit_of(theme, self.basics[0].start.rules).title

    def lesson(self, slug: str) -> Lesson | None:
        for theme, lesson in self.strategy.items():
            if exercise := lesson.pages.get(slug):
                return exercise.as_lesson(slug, self.title_of(theme))
        return next((lesson for lesson in self.basics if lesson.slug == slug), None)


COURSES = {
    "classic": Course(
        Message("Learn to play Cassino"),
        Message("Learn Cassino"),
        cassino_basics.BASICS,
        cassino_strategy.STRATEGY,
    ),
    "scopa": Course(
        Message("Learn to play Scopa"), Message("Learn Scopa"), scopa_basics.BASICS, scopa_strategy.STRATEGY
    ),
    "escoba": Course(
        Message("Learn to play Escoba"),
        Message("Learn Escoba"),
        escoba_basics.BASICS,
        escoba_strategy.STRATEGY,
    ),
}
"""By the rule set that each teaches."""
