"""What the page of someone who waits for a quick match asks, beside their match's view."""

from fastapi import APIRouter, Response
from pydantic import BaseModel

from cassino.hosting.quick import seeking
from cassino.web.people.visitor import Visitor
from cassino.web.routing import TheHost

router = APIRouter(prefix="/api/quick")


class QuickCrowd(BaseModel):
    looking: int
    playing: int


@router.get("")
def count_quick_crowd(host: TheHost, visitor: Visitor) -> QuickCrowd:
    """Private to the waiting page: how many others are looking for a quick match, or playing one."""
    return QuickCrowd(**seeking.crowd(host.matches, visitor)._asdict())


@router.post("/away", status_code=204, include_in_schema=False)
def step_away_from_queue(host: TheHost, visitor: Visitor) -> Response:
    """Private to the pages: one that waited has closed, so its player is not to be paired for now."""
    seeking.step_away(host.matches, visitor)
    return Response(status_code=204)
