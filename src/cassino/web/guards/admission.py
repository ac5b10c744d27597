"""Bounding the work in flight. Requests wait here, where waiting is cheap, and start a few at a time.

Moves have a lane of their own, so none waits behind other work. So have reads, which a locked database
would otherwise leave behind the writes.
"""

import asyncio
import re
import time
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from starlette.types import ASGIApp, Receive, Scope, Send

from cassino.hosting.fairness.askers import ASKING, Asker, Asking, Bounds, Shares
from cassino.hosting.fairness.turns import Turns
from cassino.text import Message
from cassino.web.guards.traffic import network_of
from cassino.web.people.cookies import COOKIE
from cassino.web.refusals import turn_away

HAS_GONE = "cassino.has_gone"
"""Where a connection puts, in each request's scope, a function that says whether it has closed."""

IN_FLIGHT = Bounds(player=64, address=2000, in_all=3000, cookieless=512)
"""In each lane, running or waiting."""
WAITING_SECONDS = 15
FRESH_SECONDS = 0.1
"""A request that has run this long is most likely waiting for something, so another may start beside it."""


class Width(NamedTuple):
    """How many requests of a lane may be running."""

    fresh: int
    player: int
    in_all: int


MOVES = Width(fresh=32, player=12, in_all=256)
"""Wide, so that many can share a commit."""
OTHERS = Width(fresh=2, player=6, in_all=24)
"""Narrow, since more threads would do no more work, and only take the GIL from moves."""

TOO_MUCH = Message("The server has too many requests waiting just now. Try again in a moment.")

_COOKIE = re.compile(COOKIE.encode() + rb"\w*=([^;]{1,64})")


class Admission:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._moves, self._writes, self._reads = Lane(MOVES), Lane(OTHERS), Lane(OTHERS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        asking = Asking(_asker(scope), scope.get(HAS_GONE, bool))
        ASKING.set(asking)
        if (lane := self._lane_for(scope)) is None:
            return await self._app(scope, receive, send)
        if place := await lane.enter(asking):
            try:
                await self._app(scope, receive, send)
            finally:
                lane.leave(place)
        elif not asking.has_gone():
            await turn_away(scope, 429, TOO_MUCH)(scope, receive, send)
        return None

    def _lane_for(self, scope: Scope) -> "Lane | None":
        path: str = scope["path"]
        if scope["method"] not in ("GET", "HEAD"):
            return self._moves if path.endswith("/moves") else self._writes
        # Streams have their own limit, and a page breaks if one of its files is refused.
        return None if path.startswith("/static/") or path.endswith("/stream") else self._reads


def _asker(scope: Scope) -> Asker:
    for name, value in scope["headers"]:
        if name == b"cookie" and (found := _COOKIE.search(value)):
            return Asker(network_of(scope), found[1])
    return Asker(network_of(scope), b"")


class Place:
    __slots__ = ("asker", "began", "has_gone", "started")

    def __init__(self, asking: Asking) -> None:
        self.asker, self.has_gone = asking
        self.began = 0.0
        self.started: asyncio.Future[bool]
        """Only if it has to wait."""


class Lane:
    def __init__(self, width: Width, clock: Callable[[], float] = time.monotonic) -> None:
        self._width = width
        self._clock = clock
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
        return self._running_for[asker] < self._width.player

    def _has_room(self) -> bool:
        if len(self._running) < self._width.fresh:
            return True
        return len(self._running) < self._width.in_all and self._stale_in() <= 0

    def _stale_in(self) -> float:
        """The seconds until fewer are fresh than may be."""
        return list(self._running)[-self._width.fresh].began + FRESH_SECONDS - self._clock()

    def _start(self, place: Place) -> None:
        place.began = self._clock()
        self._running[place] = None
        self._running_for[place.asker] += 1

    def _start_those_waiting(self) -> None:
        if self._timer:
            self._timer.cancel()
        while self._has_room():
            if (place := self._waiting.take(self._may_go)) is None:
                return
            if not place.started.done():  # It has not given up.
                place.started.set_result(not place.has_gone())
                if place.started.result():
                    self._start(place)
        if self._waiting and len(self._running) < self._width.in_all:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(max(self._stale_in(), 0.001), self._start_those_waiting)
