"""Ranks on a leaderboard. Equal scores share one, and the next rank skips as many places."""

from dataclasses import dataclass
from datetime import date
from itertools import accumulate

from cassino.hosting.daily.days import require_dealt
from cassino.hosting.host import Host
from cassino.hosting.people.names import shown_name
from cassino.store.standings import Standing, read_board

LEADERS_SHOWN = 100


@dataclass(frozen=True)
class Entry:
    rank: int
    name: str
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
    entries: list[Entry]
    you: Entry | None
    counts: dict[int, int]
    """The number of players with each score."""


def leaderboard(host: Host, viewer: int | None, last_day: date | None = None, days: int = 1) -> Leaderboard:
    """The totals over the `days` that end on `last_day`, or else today."""
    last_day = last_day or host.today()
    require_dealt(last_day, host.first_day, host.now())
    board = read_board(host.database, days, last_day, viewer, LEADERS_SHOWN)
    players = sum(board.counts.values())
    ahead_of = dict(zip(board.counts, accumulate(board.counts.values(), initial=0), strict=False))

    def entry(standing: Standing) -> Entry:
        ahead = ahead_of[standing.score]
        return Entry(
            rank=ahead + 1,
            name=str(shown_name(standing.name, standing.name_hidden)),
            score=standing.score,
            played=standing.played,
            percentile=100 * (players - ahead) // players,
            you=standing.player_id == viewer,
        )

    own = entry(board.own) if board.own else None
    return Leaderboard(
        last_day, days, players, [entry(leader) for leader in board.leaders], own, board.counts
    )
