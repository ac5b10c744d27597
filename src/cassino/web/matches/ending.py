"""How a finished match compares: with the player's best, and with all who had its deals."""

from fastapi import APIRouter
from pydantic import BaseModel

from cassino.hosting.clubs.places import places_in_clubs
from cassino.hosting.daily.result import DailyEnding, daily_ending
from cassino.hosting.people.best import Best, best_beside
from cassino.web.language import TheLanguage
from cassino.web.people.visitor import Visitor
from cassino.web.routing import TheHost

router = APIRouter(include_in_schema=False)


class ClubPlace(BaseModel):
    id: str
    name: str
    rank: int
    players: int


class Ending(BaseModel):
    best: Best | None
    daily: DailyEnding | None
    clubs: list[ClubPlace]


@router.get("/api/matches/{match_id}/ending")
def match_ending(match_id: str, host: TheHost, visitor: Visitor, language: TheLanguage) -> Ending:
    """Private to the table. It is apart from the view because it changes as others play."""
    sitting = host.matches.find(match_id, visitor)
    daily = daily_ending(host.daily, sitting)
    places = places_in_clubs(host.daily, sitting) if daily and daily.place else []
    clubs = [
        ClubPlace(id=club.id, name=language.say(club.name), rank=rank, players=players)
        for club, rank, players in places
    ]
    return Ending(best=best_beside(host.database, sitting), daily=daily, clubs=clubs)
