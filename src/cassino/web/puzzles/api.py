"""Endgame puzzles. The page sends the moves so far with each request, and only the result is stored."""

from datetime import date
from typing import Annotated

from babel.dates import format_date
from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from fastapi.responses import RedirectResponse

from cassino.coach.puzzles.kinds import KINDS, Grade
from cassino.coach.puzzles.names import LAST_NUMBER, number_after, number_or_day
from cassino.coach.puzzles.showing import PuzzleRecord, PuzzleView, puzzle_view, record_view
from cassino.coach.puzzles.solving import Solving
from cassino.display.choices import SelectionChoice
from cassino.display.narration import ToldMove
from cassino.hosting.errors import NoSuchDayError
from cassino.hosting.puzzles import Puzzles
from cassino.text import Message
from cassino.web.assets import templates
from cassino.web.games import TheGame, page_of_each_game
from cassino.web.language import TheLanguage
from cassino.web.lessons.api import GameTaught, MovesSoFar, SelectionJudge
from cassino.web.people.visitor import Enrol, Visitor
from cassino.web.routing import TheHost

router = APIRouter(include_in_schema=False)


def _number_or_day(name: str, host: TheHost) -> int | date:
    if not (found := number_or_day(name)):
        raise HTTPException(404)
    if isinstance(found, date) and found > host.daily.today():
        raise NoSuchDayError(Message("The puzzle of {day} has not been set yet.", day=found))
    return found


TheName = Annotated[int | date, Depends(_number_or_day)]


def _puzzles(host: TheHost, game: GameTaught) -> Puzzles:
    return host.puzzles[game.rules]


ThePuzzles = Annotated[Puzzles, Depends(_puzzles)]


@page_of_each_game(router, "/puzzles")
def todays_puzzle(
    request: Request, host: TheHost, game: TheGame, visitor: Visitor, language: TheLanguage
) -> Response:
    return puzzle(request, host.daily.today(), host, game, visitor, language)


@page_of_each_game(router, "/puzzles/next")
def next_puzzle(
    host: TheHost,
    game: TheGame,
    visitor: Visitor,
    first: Annotated[int, Query(ge=1)] = 1,
    grade: Grade | None = None,
) -> Response:
    puzzles = host.puzzles[game.rules]
    number = puzzles.record_of(visitor).untried(min(first, LAST_NUMBER), grade, puzzles.named)
    return RedirectResponse(game.at(f"/puzzles/{number}"), 303)


@page_of_each_game(router, "/puzzles/{name}")
def puzzle(
    request: Request, name: TheName, host: TheHost, game: TheGame, visitor: Visitor, language: TheLanguage
) -> Response:
    if isinstance(name, int):
        title = Message("Puzzle {number}", number=name)
    else:
        dated = Message("Puzzle of {day}", day=format_date(name, "d MMM y", language.tag))
        title = Message("Puzzle of the day") if name == host.daily.today() else dated
    context = {
        "name": name,
        "kind": KINDS[game.rules],
        "title": language.say(title),
        "following": game.at(f"/puzzles/next?first={number_after(name)}"),
        "mistakes_due": host.mistakes.counts(visitor).due,
    }
    return templates.TemplateResponse(request, "puzzles/page.html", context)


@router.get("/api/puzzles/{name}")
def view_puzzle(name: TheName, puzzles: ThePuzzles, language: TheLanguage) -> PuzzleView:
    start, grade = puzzles.named(str(name))
    return puzzle_view(str(name), grade, Solving(start), language)


@router.post("/api/puzzles/{name}")
def play_puzzle(
    name: TheName, puzzles: ThePuzzles, enrol: Enrol, moves: MovesSoFar, language: TheLanguage
) -> PuzzleView:
    """The puzzle after these moves. One that no longer wins is refused, with how it would end."""
    return puzzles.played(enrol(), str(name), moves, language)


@router.post("/api/puzzles/{name}/answer")
def reveal_answer(
    name: TheName, puzzles: ThePuzzles, enrol: Enrol, moves: MovesSoFar, language: TheLanguage
) -> ToldMove:
    move, words = puzzles.reveal(enrol(), str(name), moves)
    return ToldMove(move=str(move), words=language.say(words))


@router.get("/api/puzzles/{name}/record")
def view_record(name: TheName, puzzles: ThePuzzles, visitor: Visitor) -> PuzzleRecord:
    return record_view(puzzles.record_of(visitor), str(name))


@router.get("/api/puzzles/{name}/selection")
def judge_puzzle_selection(
    name: TheName, puzzles: ThePuzzles, moves: MovesSoFar, judge: SelectionJudge
) -> SelectionChoice:
    return judge(Solving(puzzles.named(str(name)).start, moves).position())
