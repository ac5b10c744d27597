"""The pages that people open."""

from fastapi import APIRouter, Request, Response

from cassino.hosting.daily_offer import daily_offer
from cassino.hosting.daily_result import spoiler_free
from cassino.hosting.leaderboard import leaderboard
from cassino.web.assets import templates
from cassino.web.views import summary
from cassino.web.visitor import TheHost, Visitor

router = APIRouter(include_in_schema=False)
METHODS = ["GET", "HEAD"]


@router.api_route("/", methods=METHODS)
def home(request: Request, host: TheHost, visitor: Visitor) -> Response:
    offer = daily_offer(host, visitor)
    unfinished = [] if visitor is None else host.unfinished(visitor)
    finished = offer.sitting if offer.sitting and offer.sitting.match.over else None
    context = {
        "offer": offer,
        "board": leaderboard(host, visitor, offer.day) if finished else None,
        "result": spoiler_free(finished) if finished else None,
        # The daily's own panel offers those that can still count.
        "unfinished": [summary(sitting) for sitting in unfinished if not sitting.ranked],
    }
    return templates.TemplateResponse(request, "home.html", context)


@router.api_route("/match/{match_id}", methods=METHODS)
def table(match_id: str, request: Request, host: TheHost, visitor: Visitor) -> Response:
    return templates.TemplateResponse(request, "table.html", {"match_id": host.find(match_id, visitor).id})


@router.api_route("/rules", methods=METHODS)
def rules(request: Request) -> Response:
    return templates.TemplateResponse(request, "rules.html")
