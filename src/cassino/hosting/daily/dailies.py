"""This server's dailies: which have been dealt and closed, and starting a match with their deals."""

from copy import copy
from dataclasses import replace
from datetime import date

from cassino.game.match import Match
from cassino.hosting.daily.days import (
    DAILY_LEVEL,
    DAY,
    closes_at,
    daily_seed,
    day_of,
    last_closed_day,
    opens_at,
    require_daily,
)
from cassino.hosting.errors import DailyRefusedError, NoSuchDayError
from cassino.hosting.games import FIRST_GAME
from cassino.hosting.matches.live import LiveMatches
from cassino.hosting.matches.set_up import SetUp, agree_set_up
from cassino.hosting.matches.sitting import Sitting
from cassino.hosting.matches.unfinished import put_back
from cassino.hosting.moments import written
from cassino.store.daily import (
    DailySource,
    add_attempt,
    find_attempt,
    ranked_scores,
    settle_source,
    was_closed,
)
from cassino.store.history import first_attempts_in_play
from cassino.text import Message


class Dailies:
    """Those of one rule set. All share their days, which open and close together."""

    def __init__(self, matches: LiveMatches, offered_secret: bytes) -> None:
        self.matches, self.database, self.now = matches, matches.database, matches.now
        source = settle_source(self.database, DailySource(offered_secret, self.today()))
        self._secret, self.first_day = source.secret, source.first_day
        self.rules = FIRST_GAME.rules

    def of(self, rules: str) -> "Dailies":
        require_daily(rules)
        others = copy(self)
        others.rules = rules
        return others

    def today(self) -> date:
        return day_of(self.now())

    def has_closed(self, day: date) -> bool:
        """By this clock, or by any that has given out the day's seed."""
        return self.now() >= closes_at(day) or was_closed(self.database, day)

    def last_closed(self) -> date:
        latest = last_closed_day(self.now())
        return latest + DAY if self.has_closed(latest + DAY) else latest  # The clock may have been put back.

    def require_dealt(self, day: date) -> None:
        today = self.today()
        if day > today:
            raise NoSuchDayError(Message("The daily of {day} has not been dealt yet.", day=day))
        if day < min(self.first_day, today):  # The clock may have been put back since the first start.
            raise NoSuchDayError(
                Message(
                    "There was no daily on {day}. The first was on {first_day}.",
                    day=day,
                    first_day=self.first_day,
                )
            )

    def require_archived(self, day: date) -> None:
        self.require_dealt(day)
        if not self.has_closed(day):
            moment = written(closes_at(day))
            raise DailyRefusedError(
                Message(
                    "The daily of {day} is still open. It joins the archive at {moment}.",
                    day=day,
                    moment=moment,
                )
            )

    def start(self, player: int) -> Sitting:
        """The player's one attempt at today's daily, begun now if it was not before."""
        today = self.today()
        moment = written(opens_at(today + DAY))
        attempt = find_attempt(self.database, player, self.rules, today)
        if attempt is None:
            if self.has_closed(today):
                raise DailyRefusedError(
                    Message("Today's daily has already closed. The next opens at {moment}.", moment=moment)
                )
            stored = self._set_up("daily", today).dealt(player, self._seed(today), self.now())
            attempt = add_attempt(self.database, player, stored, self.now())
        if attempt is None or attempt.match_id is None:
            raise DailyRefusedError(
                Message(
                    "You have had your attempt at today's daily. The next opens at {moment}.", moment=moment
                )
            )
        return self.matches.resume(attempt.match_id, player)

    def start_archive(self, player: int, day: date) -> Sitting:
        """A closed day's deals, unranked. Asking again before moving does not spend the first attempt."""
        self.require_archived(day)
        if match_id := self.in_play(player).get(day):
            begun = self.matches.find(match_id, player)
            if begun.mode == "archive" and not begun.has_moved:
                put_back(self.matches, match_id, player)
                return self.matches.resume(match_id, player)
        return self.matches.start(player, self._set_up("archive", day), self._seed(day))

    def unplayed(self, day: date) -> Match:
        return Match.replay(self._set_up("daily", day).rules, self._seed(day), [])

    def scores_of(self, visitor: int | None) -> dict[date, int]:
        return ranked_scores(self.database, visitor, self.rules) if visitor else {}

    def in_play(self, visitor: int | None) -> dict[date, str]:
        return first_attempts_in_play(self.database, visitor, self.rules) if visitor else {}

    def _seed(self, day: date) -> bytes:
        return daily_seed(self._secret, self.rules, day)

    def _set_up(self, mode: str, day: date) -> SetUp:
        return replace(agree_set_up(mode, DAILY_LEVEL, self.rules), day=day)
