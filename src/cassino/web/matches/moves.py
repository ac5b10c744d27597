"""Playing a move. Nearly every request is one, so this route does without FastAPI's conveniences."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from pydantic import ValidationError
from pydantic_core import to_json

from cassino.hosting.host import Host
from cassino.hosting.matches.sitting import Sitting
from cassino.web.language import language_of
from cassino.web.matches.schemas import NewMove
from cassino.web.matches.views import AnyView, is_from_the_page, page_fields, public_fields
from cassino.web.people.visitor import visitor_of

THREADS = 40
JSON = "application/json"

_threads = ThreadPoolExecutor(THREADS, "move")
"""For moves that are not usual, so that none waits for another request, or holds a reader up."""


class _DirectRoute(APIRoute):
    """Calls `play_move` itself if the body is plainly right. FastAPI reads any other, and judges it."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        by_the_book = super().get_route_handler()

        async def handle(request: Request) -> Response:
            if request.headers.get("content-type", JSON) != JSON:
                return await by_the_book(request)
            try:
                body = NewMove.model_validate_json(await request.body())
            except ValidationError:
                return await by_the_book(request)
            return await play_move(request.path_params["match_id"], body, request)

        return handle


router = APIRouter(prefix="/api/matches", route_class=_DirectRoute)


@router.post("/{match_id}/moves", response_model=AnyView)
async def play_move(match_id: str, body: NewMove, request: Request) -> Response:
    """Play a move, and get the view after the computer's replies. Safe to send again."""
    host: Host = request.app.state.host
    visitor, language = await visitor_of(request, host), language_of(request)
    for_the_page, bookmark = is_from_the_page(request), request.headers.get("cassino-bookmark")

    def answer(sitting: Sitting) -> Response:
        fields = (
            page_fields(sitting, language, bookmark) if for_the_page else public_fields(sitting, language)
        )
        return Response(to_json(fields), media_type=JSON)

    def play() -> Response:
        return answer(host.matches.play(match_id, visitor, body.ply, body.move))

    if sitting := await host.usual_moves.play(match_id, visitor, body.ply, body.move):
        return answer(sitting)
    return await asyncio.get_running_loop().run_in_executor(_threads, copy_context().run, play)
