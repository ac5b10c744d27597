"""A player's own page, and the one that their link to another device opens."""

import math
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from cassino.coach.rating.calibration import SCALES
from cassino.hosting.company.series import company_of
from cassino.hosting.daily.days import closes_at
from cassino.hosting.games import GAME_OF, Game
from cassino.hosting.people.devices import LINK_MINUTES
from cassino.hosting.people.luck import luck_of
from cassino.hosting.people.profile import PastMatch, profile_of
from cassino.hosting.people.shown_names import LONGEST_NAME, seated_name
from cassino.hosting.people.wins import ladder_of
from cassino.hosting.rating.progress import Progress, progress_by_rules
from cassino.web.assets import templates
from cassino.web.games import TheGame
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
    request: Request,
    host: TheHost,
    game: TheGame,
    visitor: Visitor,
    page: Annotated[int, Query(ge=1)] = 1,
    rules: str = "",
) -> Response:
    player = None if visitor is None else host.people.read(visitor)
    context: dict[str, object] = {
        "player": player,
        "shown_name": player and seated_name(player.name, player.name_hidden),
        "longest_name": LONGEST_NAME,
        "link_minutes": LINK_MINUTES,
    }
    game = GAME_OF.get(rules, game)
    if visitor is not None and (profile := profile_of(host.database, host.daily, visitor, game)):
        game, by_rules = profile.game, progress_by_rules(host.database, visitor)
        own_progress = {name: progress for name, progress in by_rules.items() if name in game.rule_sets}
        context |= {
            "game": game,
            "tabs": [name for each in profile.games for name in _tabs_of(each, by_rules)],
            "profile": profile,
            "past": _page_of(profile.history, page),
            "chart": score_chart([match for match in profile.counted if match.standard][:CHARTED][::-1]),
            "closes_at": closes_at,
            "mistakes_due": host.mistakes.counts(visitor).due,
            "averaged": AVERAGED,
            "company": company_of(host.database, visitor),
            "ladder": ladder_of(host.database, visitor, game),
            "luck": luck_of(host.database, visitor, game),
            **rating_context(own_progress, rules, grading=bool(grader_of(request)) and game.rules in SCALES),
        }
    return templates.TemplateResponse(request, "people/page.html", context)


def _tabs_of(game: Game, by_rules: dict[str, Progress]) -> list[str]:
    """A game has one, unless several of its rule sets are rated."""
    return [name for name in game.rule_sets if name in by_rules and by_rules[name].rating] or [game.rules]


def _page_of(matches: list[PastMatch], wanted: int) -> Page:
    pages = math.ceil(len(matches) / PER_PAGE)
    page = min(wanted, pages)
    return Page(matches[(page - 1) * PER_PAGE : page * PER_PAGE], page, pages)


@router.api_route("/me/link", methods=PAGE_METHODS)
def link_page(request: Request) -> Response:
    return templates.TemplateResponse(request, "people/link.html")
