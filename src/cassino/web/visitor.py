"""Who is asking. A player is a cookie, which is set when they first start a match."""

from typing import Annotated

from fastapi import Depends, Request, Response

from cassino.hosting.host import Host

COOKIE = "cassino_player"
COOKIE_SECONDS = 400 * 24 * 60 * 60  # The longest that browsers allow.


async def _host(request: Request) -> Host:
    host: Host = request.app.state.host
    return host


TheHost = Annotated[Host, Depends(_host)]


def _player(request: Request, host: TheHost) -> int | None:
    return host.recognise(request.cookies.get(COOKIE))


Visitor = Annotated[int | None, Depends(_player)]


def enrol(host: Host, visitor: int | None, request: Request, response: Response) -> int:
    """Make the visitor a player if they are not one yet, and start their cookie's life afresh."""
    player, token = host.welcome() if visitor is None else (visitor, request.cookies[COOKIE])
    secure = request.url.scheme == "https"
    response.set_cookie(COOKIE, token, COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)
    return player
