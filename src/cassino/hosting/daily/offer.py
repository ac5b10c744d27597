"""Where a visitor stands with the daily just now."""

import math
from dataclasses import dataclass
from datetime import date, datetime

from cassino.hosting.daily.dailies import Dailies
from cassino.hosting.daily.days import DAY, closes_at, opens_at
from cassino.hosting.matches.sitting import Sitting
from cassino.store.daily import Attempt, find_attempt


@dataclass(frozen=True)
class DailyOffer:
    rules: str
    day: date
    seconds_to_next: int
    attempted: bool
    closed: bool
    """Only if the clock has been put back."""
    sitting: Sitting | None
    """Today's attempt, unless it has been deleted."""
    overdue: Sitting | None
    """Yesterday's attempt, while it is unfinished and can still count."""

    @property
    def yesterday_closes_at(self) -> datetime:
        return closes_at(self.day - DAY)


def daily_offer(daily: Dailies, visitor: int | None) -> DailyOffer:
    today, now = daily.today(), daily.now()

    def attempt_at(day: date) -> Attempt | None:
        return None if visitor is None else find_attempt(daily.database, visitor, daily.rules, day)

    def sitting_at(attempt: Attempt | None) -> Sitting | None:
        return daily.matches.find(attempt.match_id, visitor) if attempt and attempt.match_id else None

    attempt = attempt_at(today)
    yesterdays = sitting_at(attempt_at(today - DAY)) if now < closes_at(today - DAY) else None
    return DailyOffer(
        rules=daily.rules,
        day=today,
        seconds_to_next=max(1, math.ceil((opens_at(today + DAY) - now).total_seconds())),
        attempted=attempt is not None,
        closed=daily.has_closed(today),
        sitting=sitting_at(attempt),
        overdue=yesterdays if yesterdays and yesterdays.ranked and not yesterdays.match.over else None,
    )
