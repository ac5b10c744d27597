"""Who is at a live match just now, judged from when each seat was last heard from."""

from datetime import datetime, timedelta

from cassino.store.stored import Seat

HEARTBEAT = timedelta(seconds=5)
AWAY_AFTER = timedelta(seconds=15)
MAY_SEEM_AWAY = AWAY_AFTER - HEARTBEAT  # To a server whose clock is ahead, or before a heartbeat is stored.
HAND_OVER_AFTER = timedelta(minutes=2)


def silence(seat: Seat, now: datetime) -> timedelta:
    """None at all for a seat whose presence is not followed."""
    return now - (seat.seen_at or now)


def is_away(seat: Seat, now: datetime) -> bool:
    return seat.has_left or silence(seat, now) >= AWAY_AFTER


def is_overdue(seat: Seat, turn_began: datetime, now: datetime) -> bool:
    """Whether or not their page is open, since one can walk away from it."""
    return seat.seen_at is not None and now - turn_began >= HAND_OVER_AFTER


def has_gone(seat: Seat, now: datetime) -> bool:
    return seat.has_left or seat.stand_in is not None or silence(seat, now) >= HAND_OVER_AFTER
