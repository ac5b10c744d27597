"""What the page is told of a lesson."""

from typing import NotRequired

from typing_extensions import TypedDict

from cassino.coach.lessons.lesson import Attempt
from cassino.coach.set_position import PLAYER, Playout
from cassino.display.table import TableView, unseen_ranks
from cassino.text import Language


class LessonView(TypedDict):
    words: str
    finished: bool
    view: TableView
    opening: NotRequired[TableView]
    """The table before the computer's move, when that begins the lesson, so that it can be watched."""
    unseen: NotRequired[dict[str, int]]
    """By rank, in a strategy lesson while cards are hidden."""


def lesson_view(attempt: Attempt, language: Language) -> LessonView:
    lesson, step = attempt.lesson, attempt.step
    seen = attempt.playout.round.view(PLAYER)
    answer = LessonView(
        words=language.say(step.task if step else lesson.moral),
        finished=step is None,
        view=attempt.playout.shown(
            lesson.slug, language, paused=step is None, face_up=lesson.is_strategy and not seen.deals_left
        ),
    )
    if lesson.is_strategy and seen.deals_left:
        answer["unseen"] = unseen_ranks(seen)
    if step is lesson.steps[0] and step.lead_in:
        answer["opening"] = Playout(lesson.start).shown(lesson.slug, language, paused=True)
    return answer
