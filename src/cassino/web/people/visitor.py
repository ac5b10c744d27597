"""Who is asking. A player is a cookie, which is set when they first start a match or take a name."""

from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.concurrency import run_in_threadpool

from cassino.hosting.errors import NotAllowedError
from cassino.text import Message
from cassino.web.language import language_of
from cassino.web.people.cookies import set_token, tokens_sent
from cassino.web.routing import TheHost


async def _player(request: Request, host: TheHost) -> int | None:
    tokens = tokens_sent(request)
    if not (known := host.people.remembered(tokens)) and tokens:
        known = await run_in_threadpool(host.people.holders, tokens)
    request.state.known_tokens = list(known)
    return next(iter(known.values()), None)


Visitor = Annotated[int | None, Depends(_player)]


async def _known_player(visitor: Visitor) -> int:
    if visitor is None:
        raise NotAllowedError(
            Message("Nothing is kept about this browser yet. Play a match or choose a name.")
        )
    return visitor


KnownPlayer = Annotated[int, Depends(_known_player)]


async def _enrolling(
    host: TheHost, visitor: Visitor, request: Request, response: Response
) -> Callable[[], int]:
    def enrol() -> int:
        player, token = (
            host.people.welcome(language_of(request))
            if visitor is None
            else (visitor, request.state.known_tokens[0])
        )
        request.state.token = token
        remember(token, request, response)
        return player

    return enrol


Enrol = Annotated[Callable[[], int], Depends(_enrolling)]
"""Call it to make the visitor a player if they are not one yet, and start their cookie's life afresh."""


def remember_enrolled(request: Request, refusal: Response) -> None:
    """A request may fail after its new player has taken a seat, which only their cookie can claim."""
    if token := getattr(request.state, "token", None):
        remember(token, request, refusal)


def remember(token: str, request: Request, response: Response) -> None:
    set_token(token, request.state.known_tokens, request, response)
