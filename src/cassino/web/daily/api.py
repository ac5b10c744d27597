"""The daily's leaderboard."""

import datetime
from enum import IntEnum

from fastapi import APIRouter
from pydantic import BaseModel, Field

from cassino.hosting.clubs.membership import own_club
from cassino.hosting.clubs.standings import club_board
from cassino.hosting.daily.leaderboard import Place, leaderboard
from cassino.hosting.games import FIRST_GAME
from cassino.web.language import TheLanguage
from cassino.web.matches.schemas import Day
from cassino.web.people.visitor import Visitor
from cassino.web.routing import TheHost

router = APIRouter()


class Span(IntEnum):
    DAY = 1
    WEEK = 7
    MONTH = 30


class Entry(BaseModel):
    rank: int
    name: str
    score: int
    played: int
    percentile: int
    you: bool


class Board(BaseModel):
    rules: str
    date: datetime.date
    days: int
    players: int = Field(description="How many are on the board, listed or not")
    entries: list[Entry] = Field(description="The first 100, or all of a club's, best first")
    you: Entry | None = Field(description="The asking player's entry, wherever it stands")


@router.get("/api/daily/leaderboard")
def read_leaderboard(
    host: TheHost,
    visitor: Visitor,
    language: TheLanguage,
    date: Day | None = None,
    days: Span = Span.DAY,
    club: str | None = None,
    rules: str = FIRST_GAME.rules,
) -> Board:
    """Total scores over the `days` that end on `date`: by default, today's. A `club`'s is for its members."""

    def entry(place: Place) -> Entry:
        return Entry.model_validate(vars(place) | {"name": language.say(place.name)})

    daily = host.daily.of(rules)
    if club is None:
        board = leaderboard(daily, visitor, date, days.value)
    else:
        board = club_board(daily, own_club(host.database, club, visitor), date, days.value)
    entries, you = list(map(entry, board.entries)), entry(board.you) if board.you else None
    return Board(
        rules=rules, date=board.date, days=board.days, players=board.players, entries=entries, you=you
    )
