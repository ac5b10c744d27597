"""All of a player's unfinished matches, and dismissing one."""

import math
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel

from cassino.hosting.matches.unfinished import dismiss, left_unfinished, put_back
from cassino.store.activity import count_unfinished
from cassino.web.assets import templates
from cassino.web.matches.unfinished_summary import summary
from cassino.web.people.visitor import TheHost, Visitor
from cassino.web.site.pages import METHODS

PER_PAGE = 12

router = APIRouter()


class Dismissal(BaseModel):
    dismissed: bool


@router.api_route("/unfinished", methods=METHODS, include_in_schema=False)
def unfinished_page(
    request: Request, host: TheHost, visitor: Visitor, page: Annotated[int, Query(ge=1)] = 1
) -> Response:
    pages = math.ceil(count_unfinished(host.database, visitor) / PER_PAGE) if visitor else 0
    page = min(page, pages)
    found = left_unfinished(host, visitor, PER_PAGE, (page - 1) * PER_PAGE) if visitor and page else []
    context = {"matches": [summary(*waiting) for waiting in found], "page": page, "pages": pages}
    return templates.TemplateResponse(request, "matches/unfinished.html", context)


@router.put("/api/matches/{match_id}/dismissal")
def dismiss_match(match_id: str, host: TheHost, visitor: Visitor) -> Dismissal:
    """Private to the lists of unfinished matches: take one off the front page, and leave a friends' table."""
    dismiss(host, match_id, visitor)
    return Dismissal(dismissed=True)


@router.delete("/api/matches/{match_id}/dismissal")
def put_match_back(match_id: str, host: TheHost, visitor: Visitor) -> Dismissal:
    """Private to the lists of unfinished matches: offer one on the front page again."""
    put_back(host, match_id, visitor)
    return Dismissal(dismissed=False)
