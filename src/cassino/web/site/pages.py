"""The pages that people open."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from cassino.hosting.daily.leaderboard import leaderboard
from cassino.hosting.daily.offer import daily_offer
from cassino.hosting.daily.result import spoiler_free
from cassino.hosting.matches.unfinished import is_newcomer, left_unfinished
from cassino.store.activity import count_unfinished
from cassino.web.assets import templates
from cassino.web.matches.unfinished_summary import summary
from cassino.web.people.visitor import TheHost, Visitor

router = APIRouter(include_in_schema=False)
METHODS = ["GET", "HEAD"]
UNFINISHED_OFFERED = 5


@router.api_route("/", methods=METHODS)
def home(request: Request, host: TheHost, visitor: Visitor) -> Response:
    offer = daily_offer(host, visitor)
    found = left_unfinished(host, visitor, UNFINISHED_OFFERED) if visitor else []
    unfinished = [summary(sitting, waited) for sitting, waited in found if not sitting.dismissed]
    count = count_unfinished(host.database, visitor) if visitor and found else 0
    finished = offer.sitting if offer.sitting and offer.sitting.match.over else None
    context = {
        "offer": offer,
        "daily": summary(offer.sitting) if offer.sitting and not finished else None,
        "board": leaderboard(host, visitor, offer.day) if finished else None,
        "result": spoiler_free(finished) if finished else None,
        "newcomer": is_newcomer(host, visitor),
        "latest": unfinished[0] if unfinished else None,
        # The daily's own panel offers those that can still count.
        "earlier": [match for match in unfinished[1:] if not match.ranked],
        "more": count if count > len(unfinished) else 0,
    }
    return templates.TemplateResponse(request, "site/home.html", context)


@router.api_route("/match/{match_id}", methods=METHODS)
def table(match_id: str, request: Request, host: TheHost, visitor: Visitor) -> Response:
    stored = host.stored(match_id)
    if stored and stored.mode == "friends" and (stored.waiting or stored.seat_of(visitor) is None):
        return RedirectResponse(f"/join/{stored.id}")
    return templates.TemplateResponse(
        request, "matches/page.html", {"match_id": host.find(match_id, visitor).id}
    )
