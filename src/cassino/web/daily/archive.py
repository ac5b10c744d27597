"""The archive of closed dailies, a month to a page."""

from calendar import Calendar

from fastapi import APIRouter, Request, Response

from cassino.hosting.daily.days import DAY, closes_at, last_closed_day, require_dealt
from cassino.store.activity import first_attempts_in_play
from cassino.store.dailies import ranked_scores
from cassino.web.assets import templates
from cassino.web.matches.schemas import Day
from cassino.web.people.visitor import TheHost, Visitor
from cassino.web.site.pages import METHODS

router = APIRouter(include_in_schema=False)


@router.api_route("/archive", methods=METHODS)
def archive(request: Request, host: TheHost, visitor: Visitor, date: Day | None = None) -> Response:
    latest = last_closed_day(host.now())
    if host.has_closed(latest + DAY):  # The clock has been put back.
        latest += DAY
    shown = date or min(max(latest, host.first_day), host.today())
    require_dealt(shown, host.first_day, host.now())
    month = [day for day in Calendar().itermonthdates(shown.year, shown.month) if day.month == shown.month]
    earlier, later = month[0] - DAY, month[-1] + DAY
    context = {
        "days": [day for day in reversed(month) if host.first_day <= day <= latest],
        "earlier": earlier if earlier >= host.first_day else None,
        "later": later if later <= latest else None,
        "next_closing": closes_at(max(latest + DAY, host.first_day)),
        "in_play": {} if visitor is None else first_attempts_in_play(host.database, visitor),
        "scores": {} if visitor is None else ranked_scores(host.database, visitor),
    }
    return templates.TemplateResponse(request, "daily/archive.html", context)
