"""Today's daily, the archive of closed dailies, a month to a page, and the leaderboard."""

from calendar import Calendar

from fastapi import APIRouter, Request, Response

from cassino.hosting.daily.days import DAY, closes_at
from cassino.hosting.daily.leaderboard import leaderboard
from cassino.hosting.daily.offer import daily_offer
from cassino.web.assets import templates
from cassino.web.daily.api import Span
from cassino.web.daily.histogram import histogram
from cassino.web.daily.panel import daily_panel
from cassino.web.language import TheLanguage
from cassino.web.matches.schemas import Day
from cassino.web.people.visitor import Visitor
from cassino.web.routing import PAGE_METHODS, TheHost

router = APIRouter(include_in_schema=False)


@router.api_route("/daily", methods=PAGE_METHODS)
def today(request: Request, host: TheHost, visitor: Visitor, language: TheLanguage) -> Response:
    return templates.TemplateResponse(request, "daily/today.html", daily_panel(host.daily, visitor, language))


@router.api_route("/archive", methods=PAGE_METHODS)
def archive(request: Request, host: TheHost, visitor: Visitor, date: Day | None = None) -> Response:
    latest = host.daily.last_closed()
    shown = date or min(max(latest, host.daily.first_day), host.daily.today())
    host.daily.require_dealt(shown)
    month = [day for day in Calendar().itermonthdates(shown.year, shown.month) if day.month == shown.month]
    earlier, later = month[0] - DAY, month[-1] + DAY
    context = {
        "days": [day for day in reversed(month) if host.daily.first_day <= day <= latest],
        "earlier": earlier if earlier >= host.daily.first_day else None,
        "later": later if later <= latest else None,
        "next_closing": closes_at(max(latest + DAY, host.daily.first_day)),
        "in_play": host.daily.in_play(visitor),
        "scores": host.daily.scores_of(visitor),
    }
    return templates.TemplateResponse(request, "daily/archive.html", context)


@router.api_route("/leaderboard", methods=PAGE_METHODS)
def leaderboard_page(
    request: Request, host: TheHost, visitor: Visitor, date: Day | None = None, days: Span = Span.DAY
) -> Response:
    board = leaderboard(host.daily, visitor, date, days.value)
    context = {
        "board": board,
        "bars": histogram(board.counts),
        "offer": daily_offer(host.daily, visitor),
        "first_day": host.daily.first_day,
        "closed": host.daily.has_closed(board.date),
        "closes_at": closes_at(board.date),
        "in_play": host.daily.in_play(visitor),
        "one_day": DAY,
    }
    return templates.TemplateResponse(request, "daily/leaderboard.html", context)
