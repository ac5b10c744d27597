"""The private link to another device. Its secret travels in fragments and bodies, which no log records."""

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import BaseModel, Field

from cassino.hosting.people.devices import Offer, WouldReplaceError, follow_link, make_link, read_link
from cassino.web.assets import templates
from cassino.web.people.api import Me, describe
from cassino.web.people.visitor import KnownPlayer, TheHost, Visitor, remember
from cassino.web.site.pages import METHODS

router = APIRouter()


class DeviceLink(BaseModel):
    path: str


class LinkSecret(BaseModel):
    secret: str = Field(description="What follows the # in the link")


class LinkConfirmation(LinkSecret):
    replace: bool = Field(False, strict=True, description="Leave behind this browser's player")
    delete: bool = Field(False, strict=True, description="Delete that player's data too")


@router.api_route("/me/link", methods=METHODS, include_in_schema=False)
def link_page(request: Request) -> Response:
    return templates.TemplateResponse(request, "people/link.html")


@router.post("/api/me/link")
def new_link(host: TheHost, player: KnownPlayer) -> DeviceLink:
    """Private to the player's page: a link that lets one more browser in as this player."""
    return DeviceLink(path=f"/me/link#{make_link(host, player)}")


@router.post("/api/me/link/offer")
def link_offer(body: LinkSecret, host: TheHost, visitor: Visitor) -> Offer:
    """Private to the link's page: what following the link would do. Changes nothing."""
    return read_link(host, body.secret, visitor)


@router.post("/api/me/link/follow")
def confirm_link(
    body: LinkConfirmation, request: Request, response: Response, host: TheHost, visitor: Visitor
) -> Me:
    """Private to the link's page: spend the link, and set the cookie of the player who made it."""
    try:
        player, token = follow_link(host, body.secret, visitor, replace=body.replace, delete=body.delete)
    except WouldReplaceError as error:
        raise HTTPException(409, str(error)) from error
    remember(token, request, response)
    return describe(host, player)
