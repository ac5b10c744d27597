"""When a turn's time is up, judged from what is stored, so that every server agrees."""

from datetime import datetime, timedelta
from itertools import takewhile

from cassino.hosting.matches.replays import not_undone
from cassino.hosting.matches.sitting import Sitting
from cassino.store.stored import BY_THE_CLOCK, StoredMatch
from cassino.text import Plural, Words

STAND_IN = "easy"
"""Weak, so that nobody gains by letting their time run out."""
MISSES_THAT_LOSE = 3
TO_READ_THE_COUNT = timedelta(seconds=10)


def deadline(sitting: Sitting) -> datetime | None:
    """None while no clock is running."""
    seconds, seat = sitting.stored.clock, sitting.turn
    if not seconds or seat is None or sitting.level_to_move:
        return None
    # A friend's table may fill hours after they sent its link.
    if sitting.mode == "friends" and all(row.seat != seat for row in sitting.rows):
        return None
    rounds = sitting.match.rounds
    extra = TO_READ_THE_COUNT if len(rounds) > 1 and not rounds[-1].moves else timedelta()
    return sitting.turn_began + timedelta(seconds=seconds) + extra


def misses(sitting: Sitting, seat: int) -> int:
    """How many times running the seat's time has run out."""
    if sitting.match.forfeit == (seat, "time"):
        return MISSES_THAT_LOSE
    latest_first = (row for row in reversed(not_undone(sitting.rows)) if row.seat == seat)
    return len(list(takewhile(lambda row: row.stand_in == BY_THE_CLOCK, latest_first)))


def clock_summary(stored: StoredMatch) -> list[Words]:
    """A line to follow the rules', if there is a clock."""
    if not stored.clock:
        return []
    return [
        Plural(
            "Each move has {count} second. Run out of time three times running, and you lose.",
            "Each move has {count} seconds. Run out of time three times running, and you lose.",
            stored.clock,
        )
    ]
