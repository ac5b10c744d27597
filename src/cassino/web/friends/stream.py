"""A player's view as server-sent events. Between looks, a stream holds no thread and no connection."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, suppress
from dataclasses import replace

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse

from cassino.hosting.errors import BusyError, DatabaseAwayError, NoSuchMatchError
from cassino.hosting.matches.live import LiveMatches
from cassino.hosting.matches.sitting import Sitting
from cassino.web.matches.views import AskedView, Viewing
from cassino.web.people.visitor import Visitor
from cassino.web.routing import TheHost

EVENT_STREAM = "text/event-stream"
KEEP_ALIVE = ":\n\n"
PAGE_KEEP_ALIVE = "event: alive\ndata:\n\n"
"""A browser hides comments from the page, which could then not tell a quiet stream from a dead one."""
LOOK_SECONDS = 3.0
"""How often a stream looks unprompted: for its heartbeat, and for what only time did."""
MOST_BEHIND = 12
"""A stream that has missed more moves than this, as when its reader stalled, gets only the latest view."""

router = APIRouter(prefix="/api/matches")


@router.get(
    "/{match_id}/stream",
    response_class=Response,
    responses={200: {"content": {EVENT_STREAM: {"schema": {"type": "string"}}}}},
)
def stream_views(
    match_id: str, request: Request, host: TheHost, visitor: Visitor, view_of: AskedView
) -> Response:
    """The player's view, at once and after every change. Holding it open is being present."""
    player = host.matches.find(match_id, visitor).player
    return event_stream(_events(request, host.matches, match_id, player, view_of))


def event_stream(events: AsyncIterator[str]) -> Response:
    return StreamingResponse(events, 200, {"x-accel-buffering": "no"}, EVENT_STREAM)


async def _events(
    request: Request, matches: LiveMatches, match_id: str, player: int, view_of: Viewing
) -> AsyncIterator[str]:
    keep_alive = PAGE_KEEP_ALIVE if request.query_params.get("view") == "table" else KEEP_ALIVE
    seen: Sitting | None = None
    catching_up: asyncio.Task[None] | None = None
    # Ending the stream makes the page ask again, and that request gets the refusal.
    with ExitStack() as watches, suppress(NoSuchMatchError, DatabaseAwayError):
        changed = watches.enter_context(matches.changes.watching(match_id))
        while not request.app.state.stopping and not await request.is_disconnected():
            prompted = changed.is_set()
            changed.clear()
            seen, news = await run_in_threadpool(_look, matches, match_id, player, seen, view_of)
            yield news or keep_alive
            if seen.id != match_id:  # Its player waited for a quick match, and has been seated at another's.
                match_id = seen.id
                changed = watches.enter_context(matches.changes.watching(match_id))
                continue
            # The request that owed the computer's move may have died with its server.
            if seen.level_to_move and not prompted and (catching_up is None or catching_up.done()):
                catching_up = asyncio.create_task(run_in_threadpool(_catch_up, matches, match_id, player))
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), LOOK_SECONDS)


def _look(
    matches: LiveMatches, match_id: str, player: int, seen: Sitting | None, view_of: Viewing
) -> tuple[Sitting, str]:
    """The match now, and an event for each move since it was `seen`, unless that is too far behind."""
    latest = matches.look(match_id, player)
    if seen and seen.version == latest.version:
        return latest, ""
    steps = [*_between(seen, latest), latest] if seen else [latest]
    return latest, "".join(f"data: {view_of(step).model_dump_json()}\n\n" for step in steps)


def _between(seen: Sitting, latest: Sitting) -> Iterator[Sitting]:
    if latest.ply - seen.ply > MOST_BEHIND or latest.rows[: seen.ply] != seen.rows:
        return
    if seen.stored.waiting:  # No move is made while a seat is free.
        seen = Sitting(replace(latest.stored, moves=()), latest.player, latest.now)
    for row in latest.rows[seen.ply : -1]:
        seen = seen.after(row)
        yield seen


def _catch_up(matches: LiveMatches, match_id: str, player: int) -> None:
    with suppress(NoSuchMatchError, DatabaseAwayError, BusyError):  # The next look tries again.
        matches.resume(match_id, player)
