"""The cookies that carry a player's token.

Servers on one host are sent the same cookies, whatever their ports, and only one of them can have `COOKIE`.
So a token may also lie in a spare cookie, named after itself, and each server picks out the one it knows.
"""

import hashlib
from collections.abc import Collection

from starlette.requests import Request
from starlette.responses import Response

COOKIE = "cassino_player"
SPARE = f"{COOKIE}_"
COOKIE_SECONDS = 400 * 24 * 60 * 60  # The longest that browsers allow.


def tokens_sent(request: Request) -> list[str]:
    """That of `COOKIE` first."""
    spares = (token for name, token in request.cookies.items() if name.startswith(SPARE))
    return list(dict.fromkeys(filter(None, (request.cookies.get(COOKIE), *spares))))


def set_token(token: str, known: Collection[str], request: Request, response: Response) -> None:
    """`known` are those of the request's tokens that are this server's. No other is lost."""

    def keep(name: str, value: str, seconds: int = COOKIE_SECONDS) -> None:
        secure = request.url.scheme == "https"
        response.set_cookie(name, value, seconds, httponly=True, samesite="lax", secure=secure)

    held = request.cookies.get(COOKIE)
    foreign = held if held not in known else None
    if "cassino-view" in request.headers:  # Our page. The other server may be too old to look among spares.
        if not foreign:
            keep(COOKIE, token)
        keep(_spare_for(token), token)
    else:  # A program, which may keep nothing but `COOKIE`.
        keep(COOKIE, token)
        if foreign:
            keep(_spare_for(foreign), foreign)
    for replaced in known:
        if replaced != token and _spare_for(replaced) in request.cookies:
            keep(_spare_for(replaced), "", seconds=0)


def _spare_for(token: str) -> str:
    return SPARE + hashlib.sha256(token.encode()).hexdigest()[:8]
