"""The daily: when a day opens and closes, and what it deals."""

import hmac
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache

from cassino.game.errors import RulesError
from cassino.hosting.games import FIRST_GAME, PRINCIPAL_GAMES
from cassino.text import Message, either, quoted

DAILY_LEVEL = "medium"
DAILY_RULES = tuple(game.rules for game in PRINCIPAL_GAMES)
DAY = timedelta(days=1)
GRACE = timedelta(hours=1)


def day_of(moment: datetime) -> date:
    return moment.astimezone(UTC).date()


def opens_at(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)


@lru_cache(maxsize=64)
def closes_at(day: date) -> datetime:
    """Later than midnight, so that a match begun before it can be finished."""
    return opens_at(day) + DAY + GRACE


def last_closed_day(now: datetime) -> date:
    return day_of(now - GRACE) - DAY


def require_daily(rules: str) -> None:
    if rules not in DAILY_RULES:
        raise RulesError(
            Message(
                "There is no daily of {name}. Choose {names}.", name=quoted(rules), names=either(DAILY_RULES)
            )
        )


def daily_seed(secret: bytes, rules: str, day: date) -> bytes:
    """A seed, once revealed, says nothing of the secret, or of another day's or another game's seed."""
    # The first game's was drawn from the date alone, and no day's deals may ever change.
    name = day.isoformat() if rules == FIRST_GAME.rules else f"{rules} {day.isoformat()}"
    return hmac.digest(secret, name.encode(), "sha256")
