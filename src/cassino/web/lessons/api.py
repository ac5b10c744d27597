"""The lessons. Nothing is stored: the page sends the learner's moves so far with each request."""

from collections.abc import Callable, Iterator
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response

from cassino.coach.lessons.courses import COURSES
from cassino.coach.lessons.lesson import Attempt
from cassino.coach.lessons.showing import LessonView, lesson_view
from cassino.display.choices import SelectionChoice, choose_selection
from cassino.game.moves import Move
from cassino.game.notation import read_card, read_cards, read_move, read_totals
from cassino.game.position import Position
from cassino.hosting.games import FIRST_GAME, GAME_OF, Game
from cassino.web.assets import templates
from cassino.web.games import TheGame, page_of_each_game
from cassino.web.language import TheLanguage
from cassino.web.matches.schemas import LONGEST_MOVE

router = APIRouter(include_in_schema=False)

Judge = Callable[[Position], SelectionChoice]


def _moves(moves: Annotated[str, Query(max_length=LONGEST_MOVE)] = "") -> Iterator[Move]:
    return (read_move(move) for move in moves.split(";") if move)


def _judge(language: TheLanguage, card: str, loose: str = "", builds: str = "") -> Judge:
    return lambda position: choose_selection(
        position, read_card(card), read_cards(loose), read_totals(builds), language
    )


MovesSoFar = Annotated[Iterator[Move], Depends(_moves)]
SelectionJudge = Annotated[Judge, Depends(_judge)]


def _game_taught(rules: str = FIRST_GAME.rules) -> Game:
    if rules not in COURSES:
        raise HTTPException(404)
    return GAME_OF[rules]


GameTaught = Annotated[Game, Depends(_game_taught)]


def _attempt(slug: str, game: GameTaught, moves: MovesSoFar) -> Attempt:
    if not (lesson := COURSES[game.rules].lesson(slug)):
        raise HTTPException(404)
    return Attempt(lesson, moves)


TheAttempt = Annotated[Attempt, Depends(_attempt)]


@page_of_each_game(router, "/learn")
def learn(request: Request, game: TheGame) -> Response:
    return templates.TemplateResponse(request, "lessons/page.html", {"course": COURSES[game.rules]})


@router.get("/api/lessons/{slug}")
def view_lesson(attempt: TheAttempt, language: TheLanguage) -> LessonView:
    """The lesson after these moves. A wrong one is refused with its explanation."""
    return lesson_view(attempt, language)


@router.get("/api/lessons/{slug}/selection")
def judge_lesson_selection(attempt: TheAttempt, judge: SelectionJudge) -> SelectionChoice:
    return judge(attempt.position())
