"""Ranks on a leaderboard. Equal scores share one, and the next rank skips as many places."""

from dataclasses import dataclass
from datetime import date
from itertools import accumulate

from cassino.hosting.daily.dailies import Dailies
from cassino.hosting.people.shown_names import shown_name
from cassino.store.leaderboards import StoredBoard, Total, read_board
from cassino.text import Words

LEADERS_SHOWN = 100


@dataclass(frozen=True)
class Place:
    rank: int
    name: Words
    score: int
    played: int
    percentile: int
    """The share of the players whose score is no higher, rounded down."""
    you: bool


@dataclass(frozen=True)
class Leaderboard:
    date: date
    days: int
    players: int
    entries: list[Place]
    you: Place | None
    counts: dict[int, int]
    """The number of players with each score."""


def leaderboard(
    daily: Dailies, viewer: int | None, last_day: date | None = None, days: int = 1
) -> Leaderboard:
    """The totals over the `days` that end on `last_day`, or else today."""
    last_day = last_day or daily.today()
    daily.require_dealt(last_day)
    board = read_board(daily.database, daily.rules, days, last_day, viewer, LEADERS_SHOWN)
    return ranked(board, viewer, last_day, days)


def ranked(board: StoredBoard, viewer: int | None, last_day: date, days: int) -> Leaderboard:
    players = sum(board.counts.values())
    ahead_of = dict(zip(board.counts, accumulate(board.counts.values(), initial=0), strict=False))

    def placed(total: Total) -> Place:
        ahead = ahead_of[total.score]
        return Place(
            rank=ahead + 1,
            name=shown_name(total.name, total.name_hidden),
            score=total.score,
            played=total.played,
            percentile=100 * (players - ahead) // players,
            you=total.player_id == viewer,
        )

    own = placed(board.own) if board.own else None
    return Leaderboard(
        last_day, days, players, [placed(leader) for leader in board.leaders], own, board.counts
    )
