"""A club's boards, its past winners and its members."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby

from cassino.hosting.clubs.membership import Club
from cassino.hosting.daily.dailies import Dailies
from cassino.hosting.daily.days import DAILY_RULES
from cassino.hosting.daily.leaderboard import Leaderboard, ranked
from cassino.hosting.people.shown_names import shown_name
from cassino.store.clubs import WEEK, members_of, players_in, settle_weeks, week_end, wins_in
from cassino.store.leaderboards import read_board_among
from cassino.text import Words


@dataclass(frozen=True)
class WonWeek:
    last_day: date
    winners: list[Words]
    """More than one if they tied."""
    score: int


@dataclass(frozen=True)
class Member:
    number: int
    name: Words
    you: bool
    keeper: bool
    weeks_won: int


@dataclass(frozen=True)
class Honours:
    weeks: list[WonWeek]
    """The latest first."""
    members: list[Member]
    """In the order in which they joined."""


def club_board(daily: Dailies, club: Club, last_day: date | None = None, days: int = 1) -> Leaderboard:
    """The daily's leaderboard among the members."""
    last_day = last_day or daily.today()
    daily.require_dealt(last_day)
    return _board(daily, club, last_day, days)


def this_week(daily: Dailies, club: Club) -> Leaderboard:
    return _board(daily, club, week_end(daily.today()), WEEK.days)


def liveliest(preferred: Dailies, club: Club) -> Dailies:
    """The preferred game's dailies, unless the club has played only others this week."""
    if this_week(preferred, club).players:
        return preferred
    choices = [preferred, *(preferred.of(rules) for rules in DAILY_RULES if rules != preferred.rules)]
    return max(choices, key=lambda daily: this_week(daily, club).players)


def first_day_of_week(last_day: date) -> date:
    return last_day - WEEK + timedelta(days=1)


def _board(daily: Dailies, club: Club, last_day: date, days: int) -> Leaderboard:
    board = read_board_among(
        daily.database, daily.rules, days, last_day, club.visitor, players_in(club.stored.number)
    )
    return ranked(board, club.visitor, last_day, days)


def honours(daily: Dailies, club: Club) -> Honours:
    settle_weeks(daily.database, club.stored, daily.last_closed())
    wins = wins_in(daily.database, club.stored.number, daily.rules)
    won = Counter(win.player_id for win in wins)
    weeks = [
        WonWeek(last_day, [shown_name(win.name, win.name_hidden) for win in tied], score)
        for (last_day, score), tied in groupby(wins, lambda win: (win.last_day, win.score))
    ]
    members = [
        Member(
            number=each.number,
            name=shown_name(each.name, each.name_hidden),
            you=each.player_id == club.visitor,
            keeper=each.player_id == club.stored.keeper_id,
            weeks_won=won[each.player_id],
        )
        for each in members_of(daily.database, club.stored.number)
    ]
    return Honours(weeks, members)
