"""The front page, and the page of ways to play with people."""

from fastapi import APIRouter, Request, Response

from cassino.hosting.matches.summary import summary
from cassino.hosting.matches.unfinished import is_newcomer, left_unfinished, unfinished_count
from cassino.hosting.people.profile import has_played
from cassino.hosting.people.wins import ladder_of
from cassino.players.levels import LEVELS
from cassino.web.assets import templates
from cassino.web.clubs.ways import own_ways
from cassino.web.daily.panel import TheDaily, daily_panel
from cassino.web.games import TheGame, page_of_each_game, remembered_game
from cassino.web.language import TheLanguage
from cassino.web.offline.serving import offer_of
from cassino.web.people.visitor import Visitor
from cassino.web.routing import TheHost

router = APIRouter(include_in_schema=False)
UNFINISHED_OFFERED = 5


@page_of_each_game(router, "/")
def home(
    request: Request, host: TheHost, game: TheGame, daily: TheDaily, visitor: Visitor, language: TheLanguage
) -> Response:
    found = left_unfinished(host.matches, visitor, UNFINISHED_OFFERED) if visitor else []
    unfinished = [summary(sitting, language, waited) for sitting, waited in found if not sitting.dismissed]
    count = unfinished_count(host.database, visitor) if found else 0
    # The daily's own panel offers those of its game that can still count.
    others = [match for match in unfinished if not (match.ranked and match.rules == daily.rules)]
    live = {sitting.id for sitting, _ in found if sitting.stored.is_live}
    # Another game's match comes first only if someone may be waiting at it.
    latest = next((each for each in others if each.rules in game.rule_sets or each.id in live), None)
    context = {
        **daily_panel(daily, visitor, language),
        **own_ways(host, visitor),
        "returning": bool(found) or has_played(host.database, visitor),
        "newcomer": is_newcomer(host.database, visitor, game),
        "remembered": remembered_game(request),
        "levels": LEVELS,
        "offline_offer": offer_of(request, game, language),
        "ladder": ladder_of(host.database, visitor, game),
        "mistakes_due": host.mistakes.counts(visitor).due,
        "latest": latest,
        "earlier": [match for match in others if match is not latest],
        "more": count if count > len(unfinished) else 0,
    }
    return templates.TemplateResponse(request, "site/home.html", context)


@page_of_each_game(router, "/together")
def together(request: Request, host: TheHost, visitor: Visitor) -> Response:
    return templates.TemplateResponse(request, "site/together.html", own_ways(host, visitor))
