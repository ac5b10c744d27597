"""A player's own page, name and data."""

import math
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from cassino.hosting.daily.days import closes_at
from cassino.hosting.host import Host
from cassino.hosting.people.deletion import forget
from cassino.hosting.people.devices import LINK_MINUTES
from cassino.hosting.people.luck import luck_of
from cassino.hosting.people.names import LONGEST_NAME, choose_name, shown_name
from cassino.hosting.people.profile import profile_of
from cassino.store import players
from cassino.store.history import PastMatch
from cassino.web.assets import templates
from cassino.web.people.chart import AVERAGED, score_chart
from cassino.web.people.download import player_data
from cassino.web.people.visitor import KnownPlayer, TheHost, Visitor, enrol
from cassino.web.site.pages import METHODS

CHARTED = 40
PER_PAGE = 10

router = APIRouter()


class NewName(BaseModel):
    name: str = Field(description=f"1 to {LONGEST_NAME} characters, as a person counts them")


class Me(BaseModel):
    name: str
    name_hidden: bool = Field(description="Whether the operator has hidden the name from other players")


@dataclass(frozen=True)
class Page:
    matches: list[PastMatch]
    page: int
    pages: int


def describe(host: Host, player: int) -> Me:
    stored = players.read_player(host.database, player)
    return Me(name=stored.name, name_hidden=stored.name_hidden)


@router.get("/api/me")
def who_am_i(host: TheHost, player: KnownPlayer) -> Me:
    """The player's name."""
    return describe(host, player)


@router.put("/api/me")
def rename(body: NewName, request: Request, response: Response, host: TheHost, visitor: Visitor) -> Me:
    """Change the player's name. Sets the player's cookie."""
    name = choose_name(body.name)
    player = enrol(host, visitor, request, response)
    players.set_name(host.database, player, name)
    return describe(host, player)


@router.delete("/api/me")
def delete_data(host: TheHost, player: KnownPlayer) -> Me:
    """Delete the player's name, matches and scores. The cookie goes on working, under a generated name."""
    forget(host, player)
    return describe(host, player)


@router.get("/api/me/data")
def download_data(host: TheHost, player: KnownPlayer) -> Response:
    """All that is kept about the player, as a JSON file."""
    headers = {"content-disposition": 'attachment; filename="cassino-data.json"'}
    return StreamingResponse(player_data(host, player), headers=headers, media_type="application/json")


@router.api_route("/me", methods=METHODS, include_in_schema=False)
def own_page(
    request: Request,
    host: TheHost,
    visitor: Visitor,
    page: Annotated[int, Query(ge=1)] = 1,
) -> Response:
    player = None if visitor is None else describe(host, visitor)
    context: dict[str, object] = {
        "player": player,
        "shown_name": player and shown_name(player.name, player.name_hidden),
        "longest_name": LONGEST_NAME,
        "link_minutes": LINK_MINUTES,
    }
    if visitor is not None and (profile := profile_of(host, visitor)):
        context |= {
            "profile": profile,
            "past": _page_of(profile.matches, page),
            "chart": score_chart([match for match in profile.counted if match.standard][:CHARTED][::-1]),
            "closes_at": closes_at,
            "averaged": AVERAGED,
            "luck": luck_of(host.database, visitor),
        }
    return templates.TemplateResponse(request, "people/page.html", context)


def _page_of(matches: list[PastMatch], wanted: int) -> Page:
    pages = math.ceil(len(matches) / PER_PAGE)
    page = min(wanted, pages)
    return Page(matches[(page - 1) * PER_PAGE : page * PER_PAGE], page, pages)
