"""The daily: when a day opens and closes, and what it deals."""

import hmac
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache

DAILY_LEVEL = "medium"
DAILY_RULES = "classic"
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


def daily_seed(secret: bytes, day: date) -> bytes:
    """One day's seed, once revealed, says nothing of the secret or of any other day's."""
    return hmac.digest(secret, day.isoformat().encode(), "sha256")
