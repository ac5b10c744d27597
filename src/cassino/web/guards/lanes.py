"""A lane, in which requests wait their turn and only a few run at once."""

import asyncio
import time
from collections import Counter
from typing import NamedTuple

from cassino.hosting.fairness.askers import Asker, Asking, Bounds, Shares
from cassino.hosting.fairness.turns import Turns

IN_FLIGHT = Bounds(player=64, address=2000, in_all=3000, cookieless=512)
"""In each lane, running or waiting."""
WAITING_SECONDS = 15
FRESH_SECONDS = 0.1
"""A request that has run this long is most likely waiting for something, so another may start beside it."""
HIGH_LOAD = 0.4
"""Of a core."""
A_PLAYER_UNDER_LOAD = 2
"""A player may have more running only while the threads are mostly waiting, as for hard or the disk."""


class Width(NamedTuple):
    """How many requests of a lane may be running."""

    fresh: int
    player: int
    in_all: int


class ThreadLoad:
    """Whether the threads are computing. Each one that is takes as much of the GIL as all the moves."""

    def __init__(self) -> None:
        self._sampled_at = self._used = 0.0
        self._is_high = False

    def is_high(self) -> bool:
        """Asked on the event loop, whose own time is left out."""
        now = time.monotonic()
        if (passed := now - self._sampled_at) >= FRESH_SECONDS:
            used = time.process_time() - time.thread_time()
            self._is_high = used - self._used > HIGH_LOAD * passed
            self._sampled_at, self._used = now, used
        return self._is_high


class Place:
    __slots__ = ("asker", "began", "has_gone", "started")

    def __init__(self, asking: Asking) -> None:
        self.asker, self.has_gone = asking
        self.began = 0.0
        self.started: asyncio.Future[bool]
        """Only if it has to wait."""


class Lane:
    def __init__(self, width: Width) -> None:
        self._width = width
        self._load = ThreadLoad()
        self._shares = Shares(IN_FLIGHT)
        self._waiting: Turns[Place] = Turns()
        self._running: dict[Place, None] = {}
        """In the order in which they began."""
        self._running_for: Counter[Asker] = Counter()
        self._timer: asyncio.TimerHandle | None = None

    async def enter(self, asking: Asking) -> Place | None:
        """None if there is no room to wait, the wait was too long, or the client has gone."""
        if not self._shares.take(asking.asker):
            return None
        place = Place(asking)
        if not self._waiting and self._has_room() and self._may_go(place.asker):
            self._start(place)
            return place
        place.started = asyncio.get_running_loop().create_future()
        self._waiting.add(place.asker, place)
        self._start_those_waiting()
        started = False
        try:
            async with asyncio.timeout(WAITING_SECONDS):
                started = await place.started
        except TimeoutError:
            pass
        finally:
            if not started:
                self.leave(place)
        return place if started else None

    def leave(self, place: Place) -> None:
        self._shares.give_back(place.asker)
        if place in self._running:
            del self._running[place]
            if left := self._running_for.pop(place.asker) - 1:
                self._running_for[place.asker] = left
            if self._waiting:
                self._start_those_waiting()

    def _may_go(self, asker: Asker) -> bool:
        running = self._running_for[asker]
        return running < self._width.player and (running < A_PLAYER_UNDER_LOAD or not self._load.is_high())

    def _has_room(self) -> bool:
        return len(self._running) < self._width.in_all and not self._stale_in()

    def _stale_in(self) -> float:
        """The seconds until fewer are fresh than may be."""
        if len(self._running) < self._width.fresh:
            return 0
        return max(0, list(self._running)[-self._width.fresh].began + FRESH_SECONDS - time.monotonic())

    def _start(self, place: Place) -> None:
        place.began = time.monotonic()
        self._running[place] = None
        self._running_for[place.asker] += 1

    def _start_those_waiting(self) -> None:
        if self._timer:
            self._timer.cancel()
        while self._has_room() and (place := self._waiting.take(self._may_go)):
            if not place.started.done():  # It has not given up.
                place.started.set_result(not place.has_gone())
                if place.started.result():
                    self._start(place)
        if self._waiting:  # Time alone may make room.
            wait = self._stale_in() or FRESH_SECONDS
            self._timer = asyncio.get_running_loop().call_later(wait, self._start_those_waiting)
