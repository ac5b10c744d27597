"""A player's own page, and the one that their link to another device opens."""

import math
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from cassino.hosting.company.series import company_of
from cassino.hosting.daily.days import closes_at
from cassino.hosting.people.devices import LINK_MINUTES
from cassino.hosting.people.luck import luck_of
from cassino.hosting.people.profile import PastMatch, profile_of
from cassino.hosting.people.shown_names import LONGEST_NAME, seated_name
from cassino.hosting.people.wins import ladder_of
from cassino.hosting.rating.progress import progress_by_rules
from cassino.web.assets import templates
from cassino.web.people.chart import AVERAGED, score_chart
from cassino.web.people.visitor import Visitor
from cassino.web.rating.api import grader_of
from cassino.web.rating.section import rating_context
from cassino.web.routing import PAGE_METHODS, TheHost

CHARTED = 40
PER_PAGE = 10

router = APIRouter(include_in_schema=False)


@dataclass(frozen=True)
class Page:
    matches: list[PastMatch]
    page: int
    pages: int


@router.api_route("/me", methods=PAGE_METHODS)
def own_page(
    request: Request, host: TheHost, visitor: Visitor, page: Annotated[int, Query(ge=1)] = 1, rules: str = ""
) -> Response:
    player = None if visitor is None else host.people.read(visitor)
    context: dict[str, object] = {
        "player": player,
        "shown_name": player and seated_name(player.name, player.name_hidden),
        "longest_name": LONGEST_NAME,
        "link_minutes": LINK_MINUTES,
    }
    if visitor is not None and (profile := profile_of(host.database, host.daily, visitor)):
        context |= {
            "profile": profile,
            "past": _page_of(profile.matches, page),
            "chart": score_chart([match for match in profile.counted if match.standard][:CHARTED][::-1]),
            "closes_at": closes_at,
            "mistakes_due": host.mistakes.counts(visitor).due,
            "averaged": AVERAGED,
            "company": company_of(host.database, visitor),
            "ladder": ladder_of(host.database, visitor),
            "luck": luck_of(host.database, visitor),
            **rating_context(
                progress_by_rules(host.database, visitor), rules, grading=bool(grader_of(request))
            ),
        }
    return templates.TemplateResponse(request, "people/page.html", context)


def _page_of(matches: list[PastMatch], wanted: int) -> Page:
    pages = math.ceil(len(matches) / PER_PAGE)
    page = min(wanted, pages)
    return Page(matches[(page - 1) * PER_PAGE : page * PER_PAGE], page, pages)


@router.api_route("/me/link", methods=PAGE_METHODS)
def link_page(request: Request) -> Response:
    return templates.TemplateResponse(request, "people/link.html")
