"""Today's daily, the archive of closed dailies, a month to a page, and the leaderboard."""

from calendar import Calendar

from fastapi import APIRouter, Request, Response

from cassino.hosting.daily.days import DAY, closes_at
from cassino.hosting.daily.leaderboard import leaderboard
from cassino.hosting.daily.offer import daily_offer
from cassino.web.assets import templates
from cassino.web.daily.api import Span
from cassino.web.daily.histogram import histogram
from cassino.web.daily.panel import TheDaily, daily_panel
from cassino.web.games import page_of_each_game
from cassino.web.language import TheLanguage
from cassino.web.matches.schemas import Day
from cassino.web.people.visitor import Visitor

router = APIRouter(include_in_schema=False)


@page_of_each_game(router, "/daily")
def today(request: Request, daily: TheDaily, visitor: Visitor, language: TheLanguage) -> Response:
    return templates.TemplateResponse(request, "daily/today.html", daily_panel(daily, visitor, language))


@page_of_each_game(router, "/archive")
def archive(request: Request, daily: TheDaily, visitor: Visitor, date: Day | None = None) -> Response:
    latest = daily.last_closed()
    shown = date or min(max(latest, daily.first_day), daily.today())
    daily.require_dealt(shown)
    month = [day for day in Calendar().itermonthdates(shown.year, shown.month) if day.month == shown.month]
    earlier, later = month[0] - DAY, month[-1] + DAY
    context = {
        "days": [day for day in reversed(month) if daily.first_day <= day <= latest],
        "earlier": earlier if earlier >= daily.first_day else None,
        "later": later if later <= latest else None,
        "next_closing": closes_at(max(latest + DAY, daily.first_day)),
        "in_play": daily.in_play(visitor),
        "scores": daily.scores_of(visitor),
    }
    return templates.TemplateResponse(request, "daily/archive.html", context)


@page_of_each_game(router, "/leaderboard")
def leaderboard_page(
    request: Request, daily: TheDaily, visitor: Visitor, date: Day | None = None, days: Span = Span.DAY
) -> Response:
    board = leaderboard(daily, visitor, date, days.value)
    context = {
        "board": board,
        "bars": histogram(board.counts),
        "offer": daily_offer(daily, visitor),
        "first_day": daily.first_day,
        "closed": daily.has_closed(board.date),
        "closes_at": closes_at(board.date),
        "in_play": daily.in_play(visitor),
        "one_day": DAY,
    }
    return templates.TemplateResponse(request, "daily/leaderboard.html", context)
