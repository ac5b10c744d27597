"""The daily's leaderboard, for programs and for people."""

import datetime
from enum import IntEnum

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from cassino.hosting.daily.days import DAY, closes_at
from cassino.hosting.daily.leaderboard import Entry, leaderboard
from cassino.hosting.daily.offer import daily_offer
from cassino.store.activity import first_attempts_in_play
from cassino.web.assets import templates
from cassino.web.daily.histogram import histogram
from cassino.web.matches.schemas import Day
from cassino.web.people.visitor import TheHost, Visitor
from cassino.web.site.pages import METHODS

router = APIRouter()


class Span(IntEnum):
    DAY = 1
    WEEK = 7
    MONTH = 30


class Board(BaseModel):
    date: datetime.date
    days: int
    players: int = Field(description="How many are on the board, listed or not")
    entries: list[Entry] = Field(description="The first 100, best first")
    you: Entry | None = Field(description="The asking player's entry, wherever it stands")


@router.get("/api/daily/leaderboard")
def read_leaderboard(
    host: TheHost, visitor: Visitor, date: Day | None = None, days: Span = Span.DAY
) -> Board:
    """Total scores over the `days` that end on `date`: by default, today's."""
    return Board.model_validate(leaderboard(host, visitor, date, days.value), from_attributes=True)


@router.api_route("/leaderboard", methods=METHODS, include_in_schema=False)
def leaderboard_page(
    request: Request, host: TheHost, visitor: Visitor, date: Day | None = None, days: Span = Span.DAY
) -> Response:
    board = leaderboard(host, visitor, date, days.value)
    context = {
        "board": board,
        "bars": histogram(board.counts),
        "offer": daily_offer(host, visitor),
        "first_day": host.first_day,
        "closed": host.has_closed(board.date),
        "closes_at": closes_at(board.date),
        "in_play": {} if visitor is None else first_attempts_in_play(host.database, visitor),
        "one_day": DAY,
    }
    return templates.TemplateResponse(request, "daily/leaderboard.html", context)
