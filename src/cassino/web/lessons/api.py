"""The lessons. Nothing is stored: the page sends the learner's moves so far with each request."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from pydantic import BaseModel

from cassino.coach.lessons.course import LESSONS
from cassino.coach.lessons.lesson import Attempt
from cassino.coach.set_position import Playout
from cassino.display.choices import SelectionChoice, choose_selection
from cassino.game.notation import read_card, read_cards, read_move, read_totals
from cassino.web.assets import templates
from cassino.web.lessons.set_view import set_view
from cassino.web.matches.schemas import LONGEST_MOVE, TableView
from cassino.web.site.pages import METHODS

router = APIRouter(include_in_schema=False)


class LessonView(BaseModel):
    words: str
    finished: bool
    view: TableView
    opening: TableView | None
    """The table before the computer's move, when that begins the lesson, so that it can be watched."""


def _attempt(slug: str, moves: Annotated[str, Query(max_length=LONGEST_MOVE)] = "") -> Attempt:
    if slug not in LESSONS:
        raise HTTPException(404)
    return Attempt(LESSONS[slug], (read_move(move) for move in moves.split(";") if move))


TheAttempt = Annotated[Attempt, Depends(_attempt)]


@router.api_route("/learn", methods=METHODS)
def learn(request: Request) -> Response:
    return templates.TemplateResponse(request, "lessons/page.html", {"lessons": LESSONS.values()})


@router.get("/api/lessons/{slug}")
def view_lesson(attempt: TheAttempt) -> LessonView:
    """The lesson after these moves. A wrong one is refused with its explanation."""
    lesson, step = attempt.lesson, attempt.step
    computer_opens = step is lesson.steps[0] and step.lead_in
    return LessonView(
        words=step.task if step else lesson.moral,
        finished=step is None,
        view=set_view(lesson.slug, attempt.playout, playable=bool(step)),
        opening=set_view(lesson.slug, Playout(lesson.start), playable=False) if computer_opens else None,
    )


@router.get("/api/lessons/{slug}/selection")
def judge_lesson_selection(
    attempt: TheAttempt, card: str, loose: str = "", builds: str = ""
) -> SelectionChoice:
    return choose_selection(attempt.position(), read_card(card), read_cards(loose), read_totals(builds))
