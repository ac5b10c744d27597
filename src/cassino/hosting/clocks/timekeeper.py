"""Moving for whoever is out of time. Every server does so, and the unique row settles whose move stands.

No request judges a clock: a move counts if it is stored first. So time runs out only while a server is
able to take moves, and one that has not been able to gives every turn its time again before it judges any.
"""

import logging
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from datetime import timedelta

from cassino.hosting.clocks.allowance import MISSES_THAT_LOSE, STAND_IN, deadline, misses
from cassino.hosting.errors import DatabaseAwayError, NoSuchMatchError
from cassino.hosting.matches.live import LiveMatches
from cassino.hosting.processes.repeating import repeating
from cassino.store.clocks import Clocked, clocked_matches, restart_turns
from cassino.store.stored import BY_THE_CLOCK

TICK_SECONDS = 0.5
STALLED_SECONDS = 5
"""A longer gap between two looks means that the machine slept, or the database hung."""

logger = logging.getLogger(__name__)


class Timekeeper:
    def __init__(self, matches: LiveMatches) -> None:
        self._matches = matches
        self._looked_at: float | None = None
        self._resting: set[Clocked] = set()
        """Those in which no clock runs until they change, so that they need not be replayed."""

    def tick(self) -> None:
        last, self._looked_at = self._looked_at, None
        clocked = clocked_matches(self._matches.database)
        if clocked and (last is None or abs(time.time() - last) > STALLED_SECONDS):
            for match_id in restart_turns(self._matches.database, self._matches.now()):
                self._matches.changes.announce(match_id)
            clocked = []
        looked_at = time.time()
        self._resting.intersection_update(clocked)
        for each in clocked:
            earliest = (each.moved_at or each.started_at) + timedelta(seconds=each.seconds)
            if earliest <= self._matches.now() and each not in self._resting:
                self._judge_apart(each)
        self._looked_at = looked_at

    def _judge_apart(self, clocked: Clocked) -> None:
        """A fault in one match must not stop the clocks of the rest."""
        try:
            with suppress(NoSuchMatchError):  # Deleted a moment ago.
                self._judge(clocked)
        except DatabaseAwayError:
            raise
        except Exception:
            self._resting.add(clocked)
            logger.exception("A match's clock could not be kept")

    def _judge(self, clocked: Clocked) -> None:
        matches, stored = self._matches, self._matches.stored(clocked.match_id)
        people = (seat.player_id for seat in stored.seats) if stored else ()
        sitting = matches.sit(stored, next(filter(None, people), None))
        if (seat := sitting.turn) is None or (due := deadline(sitting)) is None:
            self._resting.add(clocked)
        elif due <= sitting.now and misses(sitting, seat) + 1 >= MISSES_THAT_LOSE:
            matches.forfeit(sitting, seat, "time")
        elif due <= sitting.now:
            matches.keep(sitting, seat, matches.computer.choose(sitting, seat, STAND_IN), BY_THE_CLOCK)


def keeping_time(matches: LiveMatches, takes_moves: Callable[[], bool]) -> AbstractContextManager[None]:
    keeper = Timekeeper(matches)

    def keep(_closing: object) -> None:
        if takes_moves():
            keeper.tick()

    return repeating("timekeeper", keep, TICK_SECONDS)
