"""Endgame puzzles. Nothing is stored: the page sends the player's moves so far with each request."""

import re
from contextlib import suppress
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from pydantic import BaseModel

from cassino.coach.puzzles.solving import Solving
from cassino.coach.set_position import COMPUTER
from cassino.display.choices import SelectionChoice, choose_selection
from cassino.game.cards import codes
from cassino.game.notation import read_card, read_cards, read_move, read_totals
from cassino.hosting.errors import NoSuchDayError
from cassino.hosting.puzzles import puzzle_named
from cassino.players.chance import Chance
from cassino.web.assets import templates
from cassino.web.lessons.api import LessonView
from cassino.web.lessons.set_view import set_view
from cassino.web.matches.schemas import LONGEST_MOVE
from cassino.web.people.visitor import TheHost
from cassino.web.site.pages import METHODS

router = APIRouter(include_in_schema=False)

LAST_NUMBER = 999_999_999
_FIRST_NUMBERS = 100_000  # A day's puzzle leads on to one of these, so that each day starts a new run.


class Answer(BaseModel):
    move: str
    words: str


class PuzzleView(LessonView):
    points: list[int]
    """By seat, those that are already sure."""
    answer: Answer | None


def _number_or_day(name: str, host: TheHost) -> int | date:
    if re.fullmatch("[0-9]{1,20}", name) and 1 <= int(name) <= LAST_NUMBER:
        return int(name)
    with suppress(ValueError):
        day = date.fromisoformat(name)
        if day > host.today():
            raise NoSuchDayError(f"The puzzle of {day} has not been set yet.")
        return day
    raise HTTPException(404)


TheName = Annotated[int | date, Depends(_number_or_day)]


def _solving(
    name: TheName, host: TheHost, moves: Annotated[str, Query(max_length=LONGEST_MOVE)] = ""
) -> Solving:
    return Solving(puzzle_named(host, str(name)), (read_move(move) for move in moves.split(";") if move))


TheSolving = Annotated[Solving, Depends(_solving)]


@router.api_route("/puzzles", methods=METHODS)
def todays_puzzle(request: Request, host: TheHost) -> Response:
    return puzzle(request, host.today(), host)


@router.api_route("/puzzles/{name}", methods=METHODS)
def puzzle(request: Request, name: TheName, host: TheHost) -> Response:
    if isinstance(name, int):
        title, following = f"Puzzle {name}", name % LAST_NUMBER + 1
    else:
        title = "Puzzle of the day" if name == host.today() else f"Puzzle of {name.day} {name:%b %Y}"
        following = Chance(name).below(_FIRST_NUMBERS) + 1
    context = {"name": name, "title": title, "following": following}
    return templates.TemplateResponse(request, "puzzles/page.html", context)


@router.get("/api/puzzles/{name}")
def view_puzzle(name: TheName, solving: TheSolving) -> PuzzleView:
    """The puzzle after these moves. One that no longer wins is refused, with how it would end."""
    played = solving.playout.round
    view = set_view(str(name), solving.playout, playable=not solving.finished)
    view.players[COMPUTER].hand = codes(played.view(COMPUTER).hand)
    answer = None
    if not solving.finished:
        move, words = solving.answer()
        answer = Answer(move=str(move), words=words)
    return PuzzleView(
        words=solving.words(),
        finished=solving.finished,
        view=view,
        opening=None,
        points=list(played.points),
        answer=answer,
    )


@router.get("/api/puzzles/{name}/selection")
def judge_puzzle_selection(
    solving: TheSolving, card: str, loose: str = "", builds: str = ""
) -> SelectionChoice:
    return choose_selection(solving.position(), read_card(card), read_cards(loose), read_totals(builds))
