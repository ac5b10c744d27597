"""How much a player may keep, and how fast an address may add to the database.

Both are far above real use. A player's one attempt at the daily is never refused for what they keep.
"""

import math
import threading
import time
from collections.abc import Callable

from cachetools import LRUCache

from cassino.hosting.errors import OutOfStepError, TooSoonError
from cassino.hosting.fairness.askers import ASKING, THE_SERVER
from cassino.hosting.fairness.reviewing import ReviewAskers
from cassino.store.database.transactions import Database
from cassino.store.room import kept_by
from cassino.text import Message

MOST_UNFINISHED = 1000
MOST_MATCHES = 100_000
COPIED_MOVES_A_MATCH = 50
"""A second try counts as one match more for each so many moves that it begins with."""

ADDITIONS_AT_ONCE = 10_000
ADDITIONS_A_SECOND = 2
"""An addition is about a kilobyte: a player, a device, a new match, or ten moves of a try or an upload."""
MOVES_AN_ADDITION = 10
ADDRESSES_KEPT = 10_000

ADDING_TOO_FAST = Message(
    "Too many matches and players have been started from your network. "
    "Matches in play go on. Try again in a minute."
)
TOO_MANY_UNFINISHED = Message(
    "You have too many unfinished matches to start another. "
    "Finish or resign some. Any that you leave for 30 days are deleted."
)
TOO_MANY_MATCHES = Message(
    "You have as many matches as one player can keep. "
    "To start another, download your data on your page, and then delete it."
)


class Room:
    def __init__(self, database: Database, clock: Callable[[], float] = time.monotonic) -> None:
        self.generosity = 1.0
        """Multiplies what an address may add, for a server whose addresses each hide a great many people."""
        self.reviews = ReviewAskers()
        self._database = database
        self._clock = clock
        self._lock = threading.Lock()
        self._paid_until: LRUCache[str, float] = LRUCache(ADDRESSES_KEPT)

    def for_match(self, player: int, copied: int = 0) -> None:
        """Requests that race may pass a player's bounds by the few that are let run at once."""
        kept = kept_by(self._database, player, COPIED_MOVES_A_MATCH)
        if kept.in_all >= MOST_MATCHES:
            raise OutOfStepError(TOO_MANY_MATCHES)
        if kept.unfinished >= MOST_UNFINISHED:
            raise OutOfStepError(TOO_MANY_UNFINISHED)
        self.for_addition(copied)

    def for_addition(self, moves: int = 0) -> None:
        """Charge the address that is asking, or refuse it."""
        asker = ASKING.get().asker
        if asker == THE_SERVER:
            return
        seconds = (1 + moves // MOVES_AN_ADDITION) / (ADDITIONS_A_SECOND * self.generosity)
        with self._lock:
            now = self._clock()
            after = max(self._paid_until.get(asker.address, now), now) + seconds
            if (wait := after - now - ADDITIONS_AT_ONCE / ADDITIONS_A_SECOND) > 0:
                raise TooSoonError(ADDING_TOO_FAST, math.ceil(wait))
            self._paid_until[asker.address] = after
