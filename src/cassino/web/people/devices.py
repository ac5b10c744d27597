"""The private link to another device. Its secret travels in fragments and bodies, which no log records."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from cassino.hosting.people.devices import Offer, follow_link, make_link, read_link
from cassino.web.people.api import Me, describe
from cassino.web.people.visitor import KnownPlayer, Visitor, remember
from cassino.web.routing import TheHost

router = APIRouter()


class DeviceLink(BaseModel):
    path: str


class LinkSecret(BaseModel):
    secret: str = Field(description="What follows the # in the link")


class LinkConfirmation(LinkSecret):
    replace: bool = Field(False, strict=True, description="Leave behind this browser's player")
    delete: bool = Field(False, strict=True, description="Delete that player's data too")


@router.post("/api/me/link")
def new_link(host: TheHost, player: KnownPlayer) -> DeviceLink:
    """Private to the player's page: a link that lets one more browser in as this player."""
    return DeviceLink(path=f"/me/link#{make_link(host.people, player)}")


@router.post("/api/me/link/offer")
def link_offer(body: LinkSecret, host: TheHost, visitor: Visitor) -> Offer:
    """Private to the link's page: what following the link would do. Changes nothing."""
    return read_link(host.people, body.secret, visitor)


@router.post("/api/me/link/follow")
def confirm_link(
    body: LinkConfirmation, request: Request, response: Response, host: TheHost, visitor: Visitor
) -> Me:
    """Private to the link's page: spend the link, and set the cookie of the player who made it."""
    player, token = follow_link(host.people, body.secret, visitor, replace=body.replace, delete=body.delete)
    remember(token, request, response)
    return describe(host.people, player)
