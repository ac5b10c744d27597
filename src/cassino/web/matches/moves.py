"""Playing a move. Nearly every request is one, so the usual move takes a short cut past the framework."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError
from pydantic_core import to_json
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from cassino.hosting.errors import DatabaseAwayError
from cassino.hosting.host import Host
from cassino.hosting.matches.sitting import Sitting
from cassino.web.guards.bodies import replaying
from cassino.web.language import language_of
from cassino.web.matches.schemas import NewMove
from cassino.web.matches.views import AnyView, is_from_the_page, page_fields, public_fields
from cassino.web.people.cookies import tokens_sent
from cassino.web.people.visitor import Visitor
from cassino.web.refusals import database_away
from cassino.web.routing import TheHost

THREADS = 40
JSON = "application/json"
SHORT_BYTES = 8192
"""So few travel in one flight of packets, and compressing them would take a tenth of the move's time."""

router = APIRouter(prefix="/api/matches")
_PATH = re.compile(r"/api/matches/(\w+)/moves")
_threads = ThreadPoolExecutor(THREADS, "move")
"""Moves have their own, so that none waits for another request, or holds a reader up."""


@router.post("/{match_id}/moves", response_model=AnyView)
async def play_move(
    match_id: str, body: NewMove, request: Request, host: TheHost, visitor: Visitor
) -> Response:
    """Play a move, and get the view after the computer's replies. Safe to send again."""

    def play() -> Response:
        return _answer(request, host.matches.play(match_id, visitor, body.ply, body.move))

    return await asyncio.get_running_loop().run_in_executor(_threads, copy_context().run, play)


def _answer(request: Request, sitting: Sitting) -> Response:
    if is_from_the_page(request):
        fields = page_fields(sitting, language_of(request), request.headers.get("cassino-bookmark"))
    else:
        fields = public_fields(sitting, language_of(request))
    return Response(to_json(fields), media_type=JSON)


class ShortCut:
    """Answers a usual move just as the route would, and passes on any other. It follows all the guards."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or not (path := _PATH.fullmatch(scope["path"])):
            return await self._app(scope, receive, send)
        request = Request(scope, receive)
        body = (await receive())["body"]  # A guard has read it whole.
        scope["route"] = router.routes[0]
        try:
            sitting = await _play_if_usual(request, path[1], body)
        except DatabaseAwayError as error:
            return await database_away(request, error)(scope, receive, send)
        if sitting is None:
            return await self._app(scope, replaying(body, receive), send)
        reply = _answer(request, sitting)
        sending = reply if len(reply.body) <= SHORT_BYTES else GZipMiddleware(reply, compresslevel=1)
        return await sending(scope, receive, send)


async def _play_if_usual(request: Request, match_id: str, body: bytes) -> Sitting | None:
    host: Host = request.app.state.host
    known = host.people.remembered(tokens_sent(request))
    if not known or request.headers.get("content-type", JSON) != JSON:
        return None
    try:
        new = NewMove.model_validate_json(body)
    except ValidationError:
        return None
    return await host.usual_moves.play(match_id, next(iter(known.values())), new.ply, new.move)
