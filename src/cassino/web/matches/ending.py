"""How a finished match compares: with the player's best, and with all who had its deals."""

from fastapi import APIRouter
from pydantic import BaseModel

from cassino.hosting.daily.result import DailyEnding, daily_ending
from cassino.hosting.people.best import Best, best_beside
from cassino.web.people.visitor import Visitor
from cassino.web.routing import TheHost

router = APIRouter(include_in_schema=False)


class Ending(BaseModel):
    best: Best | None
    daily: DailyEnding | None


@router.get("/api/matches/{match_id}/ending")
def match_ending(match_id: str, host: TheHost, visitor: Visitor) -> Ending:
    """Private to the table. It is apart from the view because it changes as others play."""
    sitting = host.matches.find(match_id, visitor)
    return Ending(best=best_beside(host.database, sitting), daily=daily_ending(host.daily, sitting))
