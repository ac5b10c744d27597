"""A table as a watcher is shown it: its page, its view and its stream. None of them ever holds a hand."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, ConfigDict

from cassino.display.events import Event, events
from cassino.display.result import Result, result_of
from cassino.display.table import table_view
from cassino.display.viewer import Viewer
from cassino.hosting.company.watching import find_watched, watched_rematch
from cassino.hosting.errors import DatabaseAwayError, NoSuchMatchError
from cassino.hosting.games import GAME_OF
from cassino.hosting.matches.fields import MatchPlayer, match_player
from cassino.hosting.matches.live import LiveMatches
from cassino.hosting.matches.seat_names import seat_names
from cassino.hosting.matches.sitting import Sitting
from cassino.text import Language
from cassino.web.assets import templates
from cassino.web.friends.stream import LOOK_SECONDS, PAGE_KEEP_ALIVE, event_stream
from cassino.web.language import TheLanguage
from cassino.web.matches.schemas import ClockView
from cassino.web.matches.views import clock_view
from cassino.web.people.visitor import Visitor
from cassino.web.routing import PAGE_METHODS, TheHost

router = APIRouter(include_in_schema=False)


class WatchedView(BaseModel):
    """These fields, and those of the table as it is drawn. It has no seed, which would show every hand."""

    model_config = ConfigDict(extra="allow")

    watching: bool
    mode: str
    over: bool
    version: int
    players: list[MatchPlayer]
    clock: ClockView | None
    result: Result | None
    score: None
    rematch: str | None


def watched_view(sitting: Sitting, rematch: str | None, language: Language) -> WatchedView:
    match = sitting.match
    viewer = Viewer(0, seat_names(sitting.stored), language, by_name=True)
    told = [_without_hand(event) for event in events(match, viewer)]
    # Paused, it offers no choices; and it names the points of only those cards that the events show.
    table = table_view(sitting.id, match.rounds[-1], viewer, told, levels=sitting.levels, paused=True)
    players = [match_player(sitting, seat, player) for seat, player in enumerate(table["players"])]
    fields: dict[str, Any] = {
        **table,
        "hand": [],
        "ply": sitting.ply,
        "turn": sitting.turn,
        "scores": list(match.scores),
        "watching": True,
        "mode": sitting.mode,
        "version": sitting.version,
        "players": [{**player, "may_hand_over": False} for player in players],
        "over": match.over,
        "clock": clock_view(sitting),
        "result": result_of(match, viewer, scored=False) if match.over else None,
        "score": None,
        "rematch": rematch,
    }
    return WatchedView.model_construct(**fields)


def _without_hand(event: Event) -> Event:
    return {**event, "hand": []} if event["type"] == "deal" else event


@router.api_route("/watch/{match_id}", methods=PAGE_METHODS)
def watch_page(match_id: str, request: Request, host: TheHost, visitor: Visitor) -> Response:
    stored = host.matches.stored(match_id)
    if stored and stored.seat_of(visitor) is not None:
        return RedirectResponse(f"/match/{stored.id}")
    watched = find_watched(host.matches, match_id)
    context = {"match_id": watched.id, "game": GAME_OF[watched.match.rules.name]}
    return templates.TemplateResponse(request, "company/watch.html", context)


@router.get("/api/watch/{match_id}")
def watch(match_id: str, host: TheHost, language: TheLanguage) -> WatchedView:
    sitting = find_watched(host.matches, match_id)
    return watched_view(sitting, watched_rematch(host.matches, sitting), language)


@router.get("/api/watch/{match_id}/stream")
def stream_watched(match_id: str, request: Request, host: TheHost, language: TheLanguage) -> Response:
    return event_stream(_events(request, host.matches, find_watched(host.matches, match_id).id, language))


async def _events(
    request: Request, matches: LiveMatches, match_id: str, language: Language
) -> AsyncIterator[str]:
    """It ends as soon as anyone withdraws their leave."""
    seen = None

    def look() -> str:
        nonlocal seen
        sitting = find_watched(matches, match_id)
        rematch = watched_rematch(matches, sitting)
        if seen == (sitting.version, rematch):
            return PAGE_KEEP_ALIVE
        seen = sitting.version, rematch
        return f"data: {watched_view(sitting, rematch, language).model_dump_json()}\n\n"

    with matches.changes.watching(match_id) as changed, suppress(NoSuchMatchError, DatabaseAwayError):
        while not request.app.state.stopping and not await request.is_disconnected():
            changed.clear()
            yield await run_in_threadpool(look)
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), LOOK_SECONDS)
