"""The page that sets up a friends' match, and the one that its link opens."""

from contextlib import suppress
from io import BytesIO
from ipaddress import ip_address

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from cassino.display.rules_summary import summary
from cassino.game.families.cassino import PRESETS
from cassino.game.rules import TARGETS, Rules
from cassino.hosting.clocks.allowance import clock_summary
from cassino.hosting.clubs.notices import showings
from cassino.hosting.company.series import usual_pair
from cassino.hosting.friends.seating import find_invited
from cassino.hosting.games import GAME_OF, Game
from cassino.hosting.people.generated_names import generated_name
from cassino.players.levels import LEVELS
from cassino.web.assets import templates
from cassino.web.games import TheGame, page_of_each_game
from cassino.web.language import language_of
from cassino.web.people.visitor import Visitor
from cassino.web.routing import PAGE_METHODS, TheHost

router = APIRouter(include_in_schema=False)


@page_of_each_game(router, "/friends")
def set_up(request: Request, host: TheHost, game: TheGame, visitor: Visitor) -> Response:
    context = {**set_up_choices(game), "pair": usual_pair(host.database, visitor)}
    return templates.TemplateResponse(request, "friends/set-up.html", context)


def set_up_choices(game: Game) -> dict[str, object]:
    """What the form offers, which is only what belongs to the game."""
    presets = {
        name: Rules.named(family.name, **({rule: True} if rule else {})).to_dict()
        for name, (family, rule) in PRESETS.items()
        if family.name in game.rule_sets
    }
    return {
        "presets": presets or {game.key: game.usual.to_dict()},
        "family": game.family,
        "targets": TARGETS,
        "levels": LEVELS,
    }


@router.api_route("/join/{match_id}", methods=PAGE_METHODS)
def invitation_page(match_id: str, request: Request, host: TheHost, visitor: Visitor) -> Response:
    stored = find_invited(host.matches, match_id)
    if stored.seat_of(visitor) is not None and not stored.waiting:
        return RedirectResponse(f"/match/{stored.id}")
    name = "" if visitor is None else host.people.read(visitor).name
    context = {
        "game": GAME_OF[stored.rules["name"]],
        "match_id": stored.id,
        "summary": [*summary(Rules.from_stored(stored.rules)), *clock_summary(stored)],
        "name": name,
        "offered_name": name or generated_name(language_of(request)),
        "levels": LEVELS,
        "showings": showings(host.database, visitor, "tables", stored.id),
        "link": _link(request, stored.id),
        "is_loopback": is_loopback(request.url.hostname or ""),
    }
    return templates.TemplateResponse(request, "friends/join.html", context)


@router.api_route("/join/{match_id}/qr.svg", methods=PAGE_METHODS)
def qr_code(match_id: str, request: Request, host: TheHost) -> Response:
    picture = BytesIO()
    code = segno.make_qr(_link(request, find_invited(host.matches, match_id).id))
    code.save(picture, kind="svg", light="white", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


def is_loopback(hostname: str) -> bool:
    """Whether the name means "this computer", wherever it is opened."""
    with suppress(ValueError):
        address = ip_address(hostname)
        return address.is_loopback or address.is_unspecified
    return hostname.rpartition(".")[2] == "localhost"


def _link(request: Request, match_id: str) -> str:
    return str(request.url_for("invitation_page", match_id=match_id))
