"""Bounding the work in flight. Requests wait here, where waiting is cheap, and start a few at a time.

Moves have a lane of their own, so none waits behind other work. So have reads, which a locked database
would otherwise leave behind the writes.
"""

import re

from starlette.types import ASGIApp, Receive, Scope, Send

from cassino.hosting.fairness.askers import ASKING, Asker, Asking
from cassino.text import Message
from cassino.web.guards.lanes import Lane, Width
from cassino.web.guards.traffic import network_of
from cassino.web.people.cookies import COOKIE
from cassino.web.refusals import turn_away

HAS_GONE = "cassino.has_gone"
"""Where a connection puts, in each request's scope, a function that says whether it has closed."""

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

    def _lane_for(self, scope: Scope) -> Lane | None:
        path: str = scope["path"]
        if scope["method"] not in ("GET", "HEAD"):
            return self._moves if path.endswith("/moves") else self._writes
        # Streams have their own limit, and a page breaks if one of its files is refused.
        is_file = path.startswith(("/static/", "/offline/"))
        return None if is_file or path.endswith("/stream") else self._reads


def _asker(scope: Scope) -> Asker:
    for name, value in scope["headers"]:
        if name == b"cookie" and (found := _COOKIE.search(value)):
            return Asker(network_of(scope), found[1])
    return Asker(network_of(scope), b"")
