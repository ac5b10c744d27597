"""Endgame puzzles. The page sends the moves so far with each request, and only the result is stored."""

import re
from contextlib import suppress
from datetime import date
from typing import Annotated

from babel.dates import format_date
from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from fastapi.responses import RedirectResponse
from typing_extensions import TypedDict

from cassino.coach.puzzles.grades import DEEPEST, Grade
from cassino.coach.puzzles.solving import Solving
from cassino.display.choices import SelectionChoice
from cassino.display.narration import ToldMove
from cassino.game.count import tallied
from cassino.hosting.errors import NoSuchDayError
from cassino.hosting.host import Host
from cassino.hosting.puzzles import LAST_NUMBER
from cassino.players.chance import Chance
from cassino.text import Language, Message
from cassino.web.assets import templates
from cassino.web.language import TheLanguage
from cassino.web.lessons.api import LessonView, MovesSoFar, SelectionJudge
from cassino.web.people.visitor import Enrol, Visitor
from cassino.web.routing import PAGE_METHODS, TheHost

router = APIRouter(include_in_schema=False)

_FIRST_NUMBERS = 100_000  # A day's puzzle leads on to one of these, so that each day starts a new run.


class PuzzleView(LessonView):
    figures: list[list[int]]
    """By side: the points that are already sure, then its number in each race for the most."""
    grade: Grade


class GradeRecord(TypedDict):
    grade: Grade
    solved: int
    tried: int


class PuzzleRecord(TypedDict):
    solved: bool | None
    """This puzzle's result, once it has one."""
    streak: int
    best_streak: int
    grades: list[GradeRecord]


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


@router.api_route("/puzzles", methods=PAGE_METHODS)
def todays_puzzle(request: Request, host: TheHost, visitor: Visitor, language: TheLanguage) -> Response:
    return puzzle(request, host.daily.today(), host, visitor, language)


@router.api_route("/puzzles/next", methods=PAGE_METHODS)
def next_puzzle(
    host: TheHost, visitor: Visitor, first: Annotated[int, Query(ge=1)] = 1, grade: Grade | None = None
) -> Response:
    return RedirectResponse(f"/puzzles/{host.puzzles.untried(visitor, min(first, LAST_NUMBER), grade)}", 303)


@router.api_route("/puzzles/{name}", methods=PAGE_METHODS)
def puzzle(
    request: Request, name: TheName, host: TheHost, visitor: Visitor, language: TheLanguage
) -> Response:
    if isinstance(name, int):
        title, following = Message("Puzzle {number}", number=name), name % LAST_NUMBER + 1
    else:
        dated = Message("Puzzle of {day}", day=format_date(name, "d MMM y", language.tag))
        title = Message("Puzzle of the day") if name == host.daily.today() else dated
        following = Chance(name).below(_FIRST_NUMBERS) + 1
    context = {
        "name": name,
        "title": language.say(title),
        "following": f"/puzzles/next?first={following}",
        "mistakes_due": host.mistakes.counts(visitor).due,
    }
    return templates.TemplateResponse(request, "puzzles/page.html", context)


@router.get("/api/puzzles/{name}")
def view_puzzle(name: TheName, host: TheHost, language: TheLanguage) -> PuzzleView:
    return _shown(host, str(name), Solving(host.puzzles.named(str(name)).start), language)


@router.post("/api/puzzles/{name}")
def play_puzzle(
    name: TheName, host: TheHost, enrol: Enrol, moves: MovesSoFar, language: TheLanguage
) -> PuzzleView:
    """The puzzle after these moves. One that no longer wins is refused, with how it would end."""
    player = enrol()
    solving = host.puzzles.play(player, str(name), moves)
    failed = solving.finished and not host.puzzles.record_of(player).solved.get(str(name))
    return _shown(host, str(name), solving, language, failed=failed)


@router.post("/api/puzzles/{name}/answer")
def reveal_answer(
    name: TheName, host: TheHost, enrol: Enrol, moves: MovesSoFar, language: TheLanguage
) -> ToldMove:
    move, words = host.puzzles.reveal(enrol(), str(name), moves)
    return ToldMove(move=str(move), words=language.say(words))


@router.get("/api/puzzles/{name}/record")
def view_record(name: TheName, host: TheHost, visitor: Visitor) -> PuzzleRecord:
    record = host.puzzles.record_of(visitor)
    outcomes = {grade: [each.solved for each in record.results if each.grade == grade] for grade in DEEPEST}
    return PuzzleRecord(
        solved=record.solved.get(str(name)),
        streak=record.streak,
        best_streak=record.best_streak,
        grades=[
            GradeRecord(grade=grade, solved=sum(each), tried=len(each)) for grade, each in outcomes.items()
        ],
    )


@router.get("/api/puzzles/{name}/selection")
def judge_puzzle_selection(
    name: TheName, host: TheHost, moves: MovesSoFar, judge: SelectionJudge
) -> SelectionChoice:
    return judge(Solving(host.puzzles.named(str(name)).start, moves).position())


def _shown(
    host: Host, name: str, solving: Solving, language: Language, *, failed: bool = False
) -> PuzzleView:
    played = solving.playout.round
    races = played.rules.races.values()
    return PuzzleView(
        words=language.say(solving.words(failed=failed)),
        finished=solving.finished,
        view=solving.playout.shown(name, language, face_up=True),
        figures=[
            [points, *(tallied(race.tally, played.pile(side)) for race in races)]
            for side, points in enumerate(played.side_points)
        ],
        grade=host.puzzles.named(name).grade,
    )
