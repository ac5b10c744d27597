"""The pages of a match: its table, the check of its deals, and the list of unfinished ones."""

import math
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import RedirectResponse

from cassino.display.viewer import Viewer
from cassino.game.cards import cards_in, codes
from cassino.game.round import Round
from cassino.game.rules import Rules
from cassino.game.shuffle import seed_hash
from cassino.hosting.games import GAME_OF
from cassino.hosting.matches.records import when_revealed
from cassino.hosting.matches.summary import summary
from cassino.hosting.matches.unfinished import (
    left_unfinished,
    unfinished_count,
)
from cassino.text import Message
from cassino.web.assets import templates
from cassino.web.language import TheLanguage
from cassino.web.people.visitor import Visitor
from cassino.web.quick.pages import waiting_page
from cassino.web.routing import PAGE_METHODS, TheHost

PER_PAGE = 12

router = APIRouter(include_in_schema=False)


@router.api_route("/match/{match_id}", methods=PAGE_METHODS)
def match_page(match_id: str, request: Request, host: TheHost, visitor: Visitor) -> Response:
    stored = host.matches.stored(match_id)
    if stored and stored.mode == "friends" and (stored.waiting or stored.seat_of(visitor) is None):
        return RedirectResponse(f"/join/{stored.id}")
    sitting = host.matches.find(match_id, visitor)
    if sitting.stored.waiting:
        return waiting_page(request, host, sitting)
    context = {
        "match_id": sitting.id,
        "has_company": not sitting.scored,
        "has_clock": sitting.stored.clock,
        "game": GAME_OF[sitting.match.rules.name],
    }
    return templates.TemplateResponse(request, "matches/page.html", context)


@router.api_route("/unfinished", methods=PAGE_METHODS)
def unfinished_page(
    request: Request,
    host: TheHost,
    visitor: Visitor,
    language: TheLanguage,
    page: Annotated[int, Query(ge=1)] = 1,
) -> Response:
    pages = math.ceil(unfinished_count(host.database, visitor) / PER_PAGE)
    page = min(page, pages)
    found = (
        left_unfinished(host.matches, visitor, PER_PAGE, (page - 1) * PER_PAGE) if visitor and page else []
    )
    listed = [summary(sitting, language, waited) for sitting, waited in found]
    context = {"matches": listed, "page": page, "pages": pages}
    return templates.TemplateResponse(request, "matches/unfinished.html", context)


@router.api_route("/match/{match_id}/verify", methods=PAGE_METHODS)
def verify_page(
    match_id: str, request: Request, host: TheHost, visitor: Visitor, language: TheLanguage
) -> Response:
    sitting = host.matches.find(match_id, visitor)
    match = sitting.match
    context: dict[str, object] = {
        "match_id": sitting.id,
        "seed_hash": seed_hash(match.seed),
        "game": GAME_OF[match.rules.name],
    }
    if sitting.revealed:
        context |= {
            "seed": match.seed.hex(),
            "shuffling": _shuffling(match.rules),
            "rounds": [_dealt(sitting.viewer(language), played) for played in match.rounds],
        }
    else:
        context["opens"] = when_revealed(sitting)
    return templates.TemplateResponse(request, "verify/page.html", context)


def _shuffling(rules: Rules) -> dict[str, object]:
    """For verify/shuffle.js: the pack before it is shuffled, and which opening tables are dealt again."""
    redeal = rules.family.deal.redeal
    again = redeal and {"among": codes(cards_in(redeal.among)), "least": redeal.least, "top": rules.opening}
    return {"cards": codes(rules.family.pack), "redeal": again}


def _dealt(viewer: Viewer, played: Round) -> list[tuple[Message, str]]:
    """Who got which cards, in the order in which they came off the pack."""
    seats = played.rules.seats
    in_turn = [(played.dealer + step) % seats for step in range(1, seats + 1)]
    lots = [(Message("Table"), played.dealing.table)] + [
        (Message("Deal {number}: {name}", number=number, name=viewer.name_of(seat)), hands[seat])
        for number, hands in enumerate(played.dealing.deals, start=1)
        for seat in in_turn
    ]
    return [(receiver, " ".join(codes(cards))) for receiver, cards in lots if cards]
