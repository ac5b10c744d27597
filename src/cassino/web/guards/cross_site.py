"""Refusing writes that another site makes a browser send. Other clients send neither header, and pass."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from cassino.text import Message
from cassino.web.refusals import turn_away

READING = frozenset({"GET", "HEAD", "OPTIONS"})
FROM_ELSEWHERE = Message("That request came from another site. Open Cassino itself, and try again there.")


class SameSiteWrites:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and scope["method"] not in READING and _is_foreign(Headers(scope=scope)):
            await turn_away(scope, 403, FROM_ELSEWHERE)(scope, receive, send)
        else:
            await self._app(scope, receive, send)


def _is_foreign(headers: Headers) -> bool:
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    # Browsers send only this over plain HTTP, as to a server on the home network.
    origin = headers.get("origin")
    return origin is not None and origin.partition("://")[2].lower() != headers.get("host", "").lower()
