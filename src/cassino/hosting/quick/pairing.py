"""Who is paired with whom: the nearest in rating, within a reach that widens with the wait."""

from datetime import datetime
from functools import partial

from cassino.hosting.friends.presence import AWAY_AFTER
from cassino.store.quick import Pairing, Seeker

FIRST_REACH = 200
REACH_A_SECOND = 60
"""So a beginner and an expert meet within about 15 seconds, if there is nobody else."""


def pairing_at(now: datetime) -> Pairing:
    return Pairing(now, now - AWAY_AFTER, partial(nearest, now=now))


def nearest(seeker: Seeker, others: list[Seeker], now: datetime) -> Seeker | None:
    """The reach is that of whichever has waited longer. Of two as near, the first to come is taken."""

    def gap(other: Seeker) -> int:
        return abs(other.rating - seeker.rating)

    def reach(other: Seeker) -> float:
        return FIRST_REACH + REACH_A_SECOND * max(0, (now - min(seeker.since, other.since)).total_seconds())

    suited = [other for other in others if gap(other) <= reach(other)]
    return min(suited, key=lambda other: (gap(other), other.since), default=None)
