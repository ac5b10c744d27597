"""The lessons. Nothing is stored: the page sends the learner's moves so far with each request."""

from collections.abc import Callable, Iterator
from typing import Annotated, NotRequired

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from typing_extensions import TypedDict

from cassino.coach.lessons.course import LESSONS
from cassino.coach.lessons.lesson import Attempt
from cassino.coach.lessons.strategy import STRATEGY, exercise_named
from cassino.coach.set_position import PLAYER, Playout
from cassino.coach.themes import THEMES
from cassino.display.choices import SelectionChoice, choose_selection
from cassino.display.table import TableView, unseen_ranks
from cassino.game.moves import Move
from cassino.game.notation import read_card, read_cards, read_move, read_totals
from cassino.game.position import Position
from cassino.web.assets import templates
from cassino.web.language import TheLanguage
from cassino.web.matches.schemas import LONGEST_MOVE
from cassino.web.routing import PAGE_METHODS

router = APIRouter(include_in_schema=False)

Judge = Callable[[Position], SelectionChoice]


class LessonView(TypedDict):
    words: str
    finished: bool
    view: TableView
    opening: NotRequired[TableView]
    """The table before the computer's move, when that begins the lesson, so that it can be watched."""
    unseen: NotRequired[dict[str, int]]
    """By rank, in a strategy lesson while cards are hidden."""


def _moves(moves: Annotated[str, Query(max_length=LONGEST_MOVE)] = "") -> Iterator[Move]:
    return (read_move(move) for move in moves.split(";") if move)


def _judge(language: TheLanguage, card: str, loose: str = "", builds: str = "") -> Judge:
    return lambda position: choose_selection(
        position, read_card(card), read_cards(loose), read_totals(builds), language
    )


MovesSoFar = Annotated[Iterator[Move], Depends(_moves)]
SelectionJudge = Annotated[Judge, Depends(_judge)]


def _attempt(slug: str, moves: MovesSoFar) -> Attempt:
    if not (lesson := LESSONS.get(slug) or exercise_named(slug)):
        raise HTTPException(404)
    return Attempt(lesson, moves)


TheAttempt = Annotated[Attempt, Depends(_attempt)]


@router.api_route("/learn", methods=PAGE_METHODS)
def learn(request: Request) -> Response:
    context = {"lessons": LESSONS.values(), "strategy": STRATEGY, "themes": THEMES}
    return templates.TemplateResponse(request, "lessons/page.html", context)


@router.get("/api/lessons/{slug}")
def view_lesson(attempt: TheAttempt, language: TheLanguage) -> LessonView:
    """The lesson after these moves. A wrong one is refused with its explanation."""
    lesson, step = attempt.lesson, attempt.step
    seen, is_strategy = attempt.playout.round.view(PLAYER), lesson.slug not in LESSONS
    answer = LessonView(
        words=language.say(step.task if step else lesson.moral),
        finished=step is None,
        view=attempt.playout.shown(
            lesson.slug, language, paused=step is None, face_up=is_strategy and not seen.deals_left
        ),
    )
    if is_strategy and seen.deals_left:
        answer["unseen"] = unseen_ranks(seen)
    if step is lesson.steps[0] and step.lead_in:
        answer["opening"] = Playout(lesson.start).shown(lesson.slug, language, paused=True)
    return answer


@router.get("/api/lessons/{slug}/selection")
def judge_lesson_selection(attempt: TheAttempt, judge: SelectionJudge) -> SelectionChoice:
    return judge(attempt.position())
