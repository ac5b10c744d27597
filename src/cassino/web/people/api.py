"""A player's name and data."""

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from cassino.hosting.people.download import player_data
from cassino.hosting.people.names import choose_name
from cassino.hosting.people.register import Register
from cassino.hosting.people.shown_names import LONGEST_NAME
from cassino.web.language import TheLanguage
from cassino.web.matches.views import match_view
from cassino.web.people.visitor import Enrol, KnownPlayer
from cassino.web.routing import TheHost

router = APIRouter()


class NewName(BaseModel):
    name: str = Field(description=f"1 to {LONGEST_NAME} characters, as a person counts them")


class Me(BaseModel):
    name: str
    name_hidden: bool = Field(description="Whether the operator has hidden the name from other players")


def describe(people: Register, player: int) -> Me:
    stored = people.read(player)
    return Me(name=stored.name, name_hidden=stored.name_hidden)


@router.get("/api/me")
def who_am_i(host: TheHost, player: KnownPlayer) -> Me:
    """The player's name."""
    return describe(host.people, player)


@router.put("/api/me")
def rename(body: NewName, host: TheHost, enrol: Enrol) -> Me:
    """Change the player's name. Sets the player's cookie."""
    name = choose_name(body.name)
    player = enrol()
    host.people.rename(player, name)
    return describe(host.people, player)


@router.delete("/api/me")
def delete_data(host: TheHost, player: KnownPlayer, language: TheLanguage) -> Me:
    """Delete the player's name, matches and scores. The cookie goes on working, under a generated name."""
    host.people.forget(player, language)
    return describe(host.people, player)


@router.get("/api/me/data")
def download_data(host: TheHost, player: KnownPlayer, language: TheLanguage) -> Response:
    """All that is kept about the player, as a JSON file."""
    data = player_data(
        host.matches, player, lambda sitting: match_view(sitting, language).model_dump(mode="json")
    )
    headers = {"content-disposition": 'attachment; filename="cassino-data.json"'}
    return StreamingResponse(data, headers=headers, media_type="application/json")
