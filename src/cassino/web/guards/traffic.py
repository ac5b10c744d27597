"""Limits on how fast one address asks, and on how many streams are open. Each worker counts its own."""

import math
import time
from collections import Counter
from collections.abc import Callable
from ipaddress import IPv6Address, IPv6Network

from cachetools import LRUCache
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from cassino.text import Message
from cassino.web.people.cookies import tokens_sent
from cassino.web.refusals import turn_away

BURST_SECONDS = 10
FILE_COST = 0.1
"""A page loads dozens of files, which are cheap to send."""
ADDRESSES_KEPT = 10_000
MOST_STREAMS = {"worker": 1000, "address": 750, "player": 32}

TOO_FAST = Message("Too many requests are coming from your network. Try again in a moment.")
TOO_MANY_STREAMS = Message("Too many tables are open at once. Close some tabs, or try again in a moment.")


class RateLimit:
    """A token bucket for each address. Those heard from longest ago are forgotten first."""

    def __init__(self, app: ASGIApp, a_second: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._app = app
        self._a_second = a_second
        self._clock = clock
        self._paid_until: LRUCache[str, float] = LRUCache(ADDRESSES_KEPT)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and (wait := self.charge(network_of(scope), scope["path"])):
            await turn_away(scope, 429, TOO_FAST, math.ceil(wait))(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    def charge(self, network: str, path: str) -> float:
        """Zero if the request may pass, or else the seconds until it could."""
        now = self._clock()
        before = max(self._paid_until.get(network, now), now)
        after = before + (FILE_COST if path.startswith("/static/") else 1) / self._a_second
        wait = max(0, after - now - BURST_SECONDS)
        self._paid_until[network] = before if wait else after
        return wait


class StreamLimit:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._open: Counter[tuple[str, str]] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["path"].endswith("/stream"):
            return await self._app(scope, receive, send)
        own = [("player", token) for token in tokens_sent(Request(scope))[:1]]  # A watcher may have none.
        holders = [("worker", ""), ("address", network_of(scope)), *own]
        if any(self._open[kind, name] >= MOST_STREAMS[kind] for kind, name in holders):
            return await turn_away(scope, 429, TOO_MANY_STREAMS)(scope, receive, send)
        self._open.update(holders)
        try:
            return await self._app(scope, receive, send)
        finally:
            for holder in holders:
                self._open[holder] -= 1
                if not self._open[holder]:
                    del self._open[holder]


def network_of(scope: Scope) -> str:
    """The client's address or, since one household has a whole IPv6 network, that network."""
    address: str = scope["client"][0] if scope.get("client") else ""
    if ":" not in address:
        return address
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return ""
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
