"""Your mistakes: the page that counts them, and the table at which they are practised."""

from datetime import datetime
from math import ceil
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request, Response
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from cassino.coach.mistakes import RIGHT_TO_LEARN, Marking
from cassino.coach.themes import habit_of
from cassino.display.choices import SelectionChoice
from cassino.display.events import events
from cassino.display.narration import AS_A_NOUN, told
from cassino.display.table import TableView, table_view, unseen_ranks
from cassino.game.effect import describe
from cassino.game.moves import Move
from cassino.game.notation import read_move
from cassino.hosting.daily.days import DAY
from cassino.hosting.mistakes import Mistake
from cassino.text import Joined, Message, Plural
from cassino.web.assets import templates
from cassino.web.language import TheLanguage
from cassino.web.lessons.api import SelectionJudge
from cassino.web.lessons.paths import lesson_path
from cassino.web.matches.schemas import LONGEST_MOVE
from cassino.web.people.visitor import KnownPlayer, Visitor
from cassino.web.routing import PAGE_METHODS, TheHost

router = APIRouter(include_in_schema=False)


class SetMistake(TypedDict):
    path: str
    words: str
    view: TableView
    unseen: dict[str, int]


class NextMistake(TypedDict):
    mistake: SetMistake | None


class Try(BaseModel):
    move: str | None = Field(max_length=LONGEST_MOVE, description="Null asks for the answer")


class LessonLink(TypedDict):
    title: str
    path: str


class MarkedTry(TypedDict):
    right: bool
    best: str
    words: str
    """The mark, and the coach's reason."""
    returns: str
    lesson: LessonLink | None
    due: int
    """How many others are due."""


def _mistake(
    match_id: str, step: Annotated[int, Path(ge=0, le=1 << 30)], host: TheHost, player: KnownPlayer
) -> Mistake:
    return host.mistakes.find(player, match_id, step)


TheMistake = Annotated[Mistake, Depends(_mistake)]


@router.api_route("/mistakes", methods=PAGE_METHODS)
def mistakes(request: Request, host: TheHost, visitor: Visitor) -> Response:
    return templates.TemplateResponse(
        request, "mistakes/page.html", {"counts": host.mistakes.counts(visitor)}
    )


@router.api_route("/mistakes/practice", methods=PAGE_METHODS)
def practice(request: Request) -> Response:
    return templates.TemplateResponse(request, "mistakes/table.html")


@router.post("/api/mistakes/next")
def next_mistake(host: TheHost, visitor: Visitor, language: TheLanguage) -> NextMistake:
    """The same one until it has been tried."""
    mistake = host.mistakes.next_due(visitor) if visitor else None
    if mistake is None:
        return NextMistake(mistake=None)
    sitting, path = mistake.sitting, f"/api/mistakes/{mistake.key.match_id}/{mistake.key.step}"
    viewer = sitting.viewer(language)
    view = table_view(
        path, mistake.before.rounds[-1], viewer, events(mistake.before, viewer), levels=sitting.levels
    )
    words = _task(mistake.view.deals_left)
    return NextMistake(
        mistake=SetMistake(path=path, words=language.say(words), view=view, unseen=unseen_ranks(mistake.view))
    )


@router.post("/api/mistakes/{match_id}/{step}")
def try_mistake(mistake: TheMistake, body: Try, host: TheHost, language: TheLanguage) -> MarkedTry:
    tried = None if body.move is None else read_move(body.move)
    marking, progress = host.mistakes.attempt(mistake, tried)
    lesson = None
    if theme := marking.theme:
        rules = mistake.view.rules
        lesson = LessonLink(
            title=language.say(habit_of(theme, rules).title), path=lesson_path(theme, rules.name)
        )
    return MarkedTry(
        right=marking.right,
        best=str(marking.best),
        words=language.say(Joined(" ", [_mark_in_words(mistake, tried, marking), marking.why])),
        returns=language.say(_return_in_words(progress.due_at, host.now())),
        lesson=lesson,
        due=host.mistakes.counts(mistake.sitting.player).due,
    )


@router.get("/api/mistakes/{match_id}/{step}/selection")
def judge_mistake_selection(mistake: TheMistake, judge: SelectionJudge) -> SelectionChoice:
    return judge(mistake.view)


def _task(deals_left: int) -> Message:
    if not deals_left:
        return Message("You slipped here, in the last deal. Find the best move.")
    return Plural(
        "You slipped here, with {count} deal left. Find the best move.",
        "You slipped here, with {count} deals left. Find the best move.",
        deals_left,
    )


def _mark_in_words(mistake: Mistake, tried: Move | None, marking: Marking) -> Message:
    best, played = (told(describe(mistake.view, move), AS_A_NOUN) for move in (marking.best, mistake.played))
    if tried is None:
        return Message("The best move is {best}. In the match you chose {played}.", best=best, played=played)
    if tried == marking.best:
        return Message("*Right!* In the match you chose {played}.", played=played)
    if marking.right:
        return Message(
            "*Good!* That is about as strong as {best}. In the match you chose {played}.",
            best=best,
            played=played,
        )
    if tried == mistake.played:
        return Message("*Not yet.* You chose that in the match too. The best move is {best}.", best=best)
    return Message("*Not yet.* The best move is {best}.", best=best)


def _return_in_words(due_at: datetime | None, now: datetime) -> Message:
    if due_at is None:
        return Message("Right {count} times in a row: learned!", count=RIGHT_TO_LEARN)
    if (days := ceil((due_at - now) / DAY)) == 1:
        return Message("It comes back tomorrow.")
    return Plural("It comes back in {count} day.", "It comes back in {count} days.", days)
