"""A player's challenges, the page that a challenge's link opens, and one attempt beside another."""

import math
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import RedirectResponse

from cassino.display.rules_summary import summary
from cassino.hosting.challenges.board import board_of_match, boards, read_board
from cassino.hosting.challenges.comparing import compare
from cassino.hosting.challenges.lists import mark_seen, matches_to_offer, tokens_entered
from cassino.hosting.clubs.notices import showings
from cassino.hosting.games import GAME_OF
from cassino.web.assets import templates
from cassino.web.challenges.rounds import drawn_rounds
from cassino.web.challenges.words import standing_of
from cassino.web.friends import pages as friends
from cassino.web.language import language_of
from cassino.web.people.naming import naming
from cassino.web.people.visitor import Visitor
from cassino.web.reviews.summary import MARKS
from cassino.web.routing import PAGE_METHODS, TheHost

PER_PAGE = 12
MATCHES_OFFERED = 4

router = APIRouter(include_in_schema=False)


@router.api_route("/challenges", methods=PAGE_METHODS)
def challenges_page(
    request: Request, host: TheHost, visitor: Visitor, page: Annotated[int, Query(ge=1)] = 1
) -> Response:
    tokens = tokens_entered(host.database, visitor)
    pages = max(1, math.ceil(len(tokens) / PER_PAGE))
    page = min(page, pages)
    context = {
        "boards": boards(host.database, tokens[(page - 1) * PER_PAGE : page * PER_PAGE], visitor),
        "offered": matches_to_offer(host.database, visitor, MATCHES_OFFERED),
        "page": page,
        "pages": pages,
    }
    return templates.TemplateResponse(request, "challenges/list.html", context)


@router.api_route("/challenge/{token}", methods=PAGE_METHODS)
def challenge_page(token: str, request: Request, host: TheHost, visitor: Visitor) -> Response:
    board = read_board(host.database, token, visitor)
    if request.method == "GET":
        mark_seen(host.database, board)
    is_maker = bool(board.you and board.you.maker)
    context = {
        "game": GAME_OF[board.rules.name],
        "board": board,
        "is_maker": is_maker,
        "standing": standing_of(board),
        "summary": summary(board.rules),
        "naming": naming(host.people, visitor, language_of(request)),
        "showings": showings(host.database, visitor, "challenges", token) if is_maker else [],
        "is_loopback": friends.is_loopback(request.url.hostname or ""),
    }
    return templates.TemplateResponse(request, "challenges/page.html", context)


@router.api_route("/match/{match_id}/challenge", methods=PAGE_METHODS)
def challenge_of_match(match_id: str, host: TheHost, visitor: Visitor) -> Response:
    return RedirectResponse(f"/challenge/{board_of_match(host.matches, match_id, visitor).token}")


@router.api_route("/challenge/{token}/against/{key}", methods=PAGE_METHODS)
def comparison_page(token: str, key: str, request: Request, host: TheHost, visitor: Visitor) -> Response:
    comparison = compare(host.matches, token, key, visitor)
    context = {
        "game": GAME_OF[comparison.board.rules.name],
        "comparison": comparison,
        "rounds": drawn_rounds(comparison),
        "marks": MARKS,
    }
    return templates.TemplateResponse(request, "challenges/comparison.html", context)
