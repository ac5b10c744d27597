"""What the people at a table say and allow, and how their series stands. All are private to the pages."""

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from cassino.hosting.company import reactions, watching
from cassino.hosting.company.series import series_at
from cassino.web.language import TheLanguage
from cassino.web.matches.views import AnyView, AskedView
from cassino.web.people.visitor import Visitor
from cassino.web.routing import TheHost

router = APIRouter(prefix="/api/matches")


class NewReaction(BaseModel):
    model_config = ConfigDict(extra="forbid")

    reaction: reactions.Reaction


class LeaveToWatch(BaseModel):
    model_config = ConfigDict(extra="forbid")

    allowed: bool = Field(strict=True)


class SeriesSide(BaseModel):
    name: str
    wins: int


class SeriesView(BaseModel):
    sides: list[SeriesSide] = Field(default=[], description="Empty until these people have finished a match")
    drawn: int = 0


@router.post("/{match_id}/reactions")
def send_reaction(
    match_id: str, body: NewReaction, host: TheHost, visitor: Visitor, view_of: AskedView
) -> AnyView:
    """Private to the table page: say one of a few fixed things."""
    return view_of(reactions.react(host.matches, match_id, visitor, body.reaction))


@router.put("/{match_id}/watching")
def allow_watching(
    match_id: str, body: LeaveToWatch, host: TheHost, visitor: Visitor, view_of: AskedView
) -> AnyView:
    """Private to the table page: give or withdraw this player's leave for others to watch."""
    return view_of(watching.allow_watching(host.matches, match_id, visitor, body.allowed))


@router.get("/{match_id}/series")
def read_series(match_id: str, host: TheHost, visitor: Visitor, language: TheLanguage) -> SeriesView:
    """Private to the pages: the matches that each side has won, among these same people."""
    series = series_at(host.database, host.matches.find(match_id, visitor))
    if series is None:
        return SeriesView()
    sides = [SeriesSide(name=language.say(side.name), wins=side.wins) for side in series.sides]
    return SeriesView(sides=sides, drawn=series.drawn)
