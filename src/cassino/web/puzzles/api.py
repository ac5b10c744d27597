"""Endgame puzzles. Nothing is stored: the page sends the player's moves so far with each request."""

import re
from contextlib import suppress
from datetime import date
from typing import Annotated

from babel.dates import format_date
from fastapi import APIRouter, Depends, HTTPException, Request, Response

from cassino.coach.puzzles.solving import Solving
from cassino.display.choices import SelectionChoice
from cassino.display.narration import ToldMove
from cassino.game.count import tallied
from cassino.hosting.errors import NoSuchDayError
from cassino.players.chance import Chance
from cassino.text import Message
from cassino.web.assets import templates
from cassino.web.language import TheLanguage
from cassino.web.lessons.api import LessonView, MovesSoFar, SelectionJudge
from cassino.web.routing import PAGE_METHODS, TheHost

router = APIRouter(include_in_schema=False)

LAST_NUMBER = 999_999_999
_FIRST_NUMBERS = 100_000  # A day's puzzle leads on to one of these, so that each day starts a new run.


class PuzzleView(LessonView):
    figures: list[list[int]]
    """By side: the points that are already sure, then its number in each race for the most."""
    answer: ToldMove | None


def _number_or_day(name: str, host: TheHost) -> int | date:
    if re.fullmatch("[0-9]{1,20}", name) and 1 <= int(name) <= LAST_NUMBER:
        return int(name)
    with suppress(ValueError):
        day = date.fromisoformat(name)
        if day > host.daily.today():
            raise NoSuchDayError(Message("The puzzle of {day} has not been set yet.", day=day))
        return day
    raise HTTPException(404)


TheName = Annotated[int | date, Depends(_number_or_day)]


def _solving(name: TheName, host: TheHost, moves: MovesSoFar) -> Solving:
    return Solving(host.puzzles.named(str(name)), moves)


TheSolving = Annotated[Solving, Depends(_solving)]


@router.api_route("/puzzles", methods=PAGE_METHODS)
def todays_puzzle(request: Request, host: TheHost, language: TheLanguage) -> Response:
    return puzzle(request, host.daily.today(), host, language)


@router.api_route("/puzzles/{name}", methods=PAGE_METHODS)
def puzzle(request: Request, name: TheName, host: TheHost, language: TheLanguage) -> Response:
    if isinstance(name, int):
        title, following = Message("Puzzle {number}", number=name), name % LAST_NUMBER + 1
    else:
        dated = Message("Puzzle of {day}", day=format_date(name, "d MMM y", language.tag))
        title = Message("Puzzle of the day") if name == host.daily.today() else dated
        following = Chance(name).below(_FIRST_NUMBERS) + 1
    context = {"name": name, "title": language.say(title), "following": following}
    return templates.TemplateResponse(request, "puzzles/page.html", context)


@router.get("/api/puzzles/{name}")
def view_puzzle(name: TheName, solving: TheSolving, language: TheLanguage) -> PuzzleView:
    """The puzzle after these moves. One that no longer wins is refused, with how it would end."""
    played = solving.playout.round
    answer = None
    if not solving.finished:
        move, words = solving.answer()
        answer = ToldMove(move=str(move), words=language.say(words))
    races = played.rules.races.values()
    return PuzzleView(
        words=language.say(solving.words()),
        finished=solving.finished,
        view=solving.playout.shown(str(name), language, face_up=True),
        figures=[
            [points, *(tallied(race.tally, played.pile(side)) for race in races)]
            for side, points in enumerate(played.side_points)
        ],
        answer=answer,
    )


@router.get("/api/puzzles/{name}/selection")
def judge_puzzle_selection(solving: TheSolving, judge: SelectionJudge) -> SelectionChoice:
    return judge(solving.position())
