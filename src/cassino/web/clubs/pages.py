"""A player's clubs, and the page that a club's link opens: an invitation, or for a member the club."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from cassino.hosting.clubs.membership import invited_to, own_clubs, present_id
from cassino.hosting.clubs.notices import open_tables, shown_challenges
from cassino.hosting.clubs.standings import club_board, first_day_of_week, honours, liveliest, this_week
from cassino.hosting.daily.offer import daily_offer
from cassino.hosting.games import GAME_OF
from cassino.web.assets import templates
from cassino.web.daily.panel import TheDaily
from cassino.web.friends import pages as friends
from cassino.web.language import language_of
from cassino.web.people.naming import naming
from cassino.web.people.visitor import Visitor
from cassino.web.routing import PAGE_METHODS, TheHost

router = APIRouter(include_in_schema=False)


@router.api_route("/clubs", methods=PAGE_METHODS)
def clubs_page(request: Request, host: TheHost, daily: TheDaily, visitor: Visitor) -> Response:
    played = [(club, liveliest(daily, club)) for club in own_clubs(host.database, visitor)]
    context = {
        "clubs": [(club, its.rules, this_week(its, club)) for club, its in played],
        "naming": naming(host.people, visitor, language_of(request)),
    }
    return templates.TemplateResponse(request, "clubs/list.html", context)


@router.api_route("/club/{club_id}", methods=PAGE_METHODS)
def club_page(
    club_id: str, request: Request, host: TheHost, daily: TheDaily, visitor: Visitor, rules: str | None = None
) -> Response:
    if (present := present_id(host.database, club_id, visitor)) != club_id:
        return RedirectResponse(f"/club/{present}")
    club = invited_to(host.database, club_id, visitor)
    if club.member is None:
        invitation = {"club": club, "naming": naming(host.people, visitor, language_of(request))}
        return templates.TemplateResponse(request, "clubs/invitation.html", invitation)
    daily = liveliest(daily, club) if rules is None else daily.of(rules)
    week = this_week(daily, club)
    context = {
        "game": GAME_OF[daily.rules],
        "club": club,
        "offer": daily_offer(daily, visitor),
        "today": club_board(daily, club),
        "week": week,
        "week_began": first_day_of_week(week.date),
        "honours": honours(daily, club),
        "tables": open_tables(host.matches, club),
        "challenges": shown_challenges(host.database, club),
        "is_loopback": friends.is_loopback(request.url.hostname or ""),
    }
    return templates.TemplateResponse(request, "clubs/page.html", context)
