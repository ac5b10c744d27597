"""The page that says what is kept, and for how long."""

from fastapi import APIRouter, Request, Response

from cassino.hosting.people.devices import LINK_MINUTES
from cassino.hosting.processes.tidying import ABANDONED_DAYS, IDLE_DAYS
from cassino.web.assets import templates
from cassino.web.people.cookies import COOKIE_SECONDS
from cassino.web.routing import PAGE_METHODS

router = APIRouter(include_in_schema=False)


@router.api_route("/privacy", methods=PAGE_METHODS)
def privacy(request: Request) -> Response:
    spans = {
        "abandoned_days": ABANDONED_DAYS,
        "idle_days": IDLE_DAYS,
        "link_minutes": LINK_MINUTES,
        "cookie_days": COOKIE_SECONDS // (24 * 60 * 60),
    }
    return templates.TemplateResponse(request, "site/privacy.html", spans)
