"""Matches with friends: the invitation and the seats. A route's `name` is its released operation id."""

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from cassino.display.rules_summary import summary
from cassino.game.rules import Rules
from cassino.hosting.clocks.allowance import clock_summary
from cassino.hosting.company.watching import may_be_watched
from cassino.hosting.friends import seating
from cassino.hosting.matches.seat_names import seat_names
from cassino.web.language import TheLanguage
from cassino.web.matches.schemas import LevelName
from cassino.web.matches.views import AnyView, AskedView
from cassino.web.people.visitor import Enrol, Visitor
from cassino.web.routing import TheHost

router = APIRouter(prefix="/api/matches")


class WantedSeat(BaseModel):
    model_config = ConfigDict(extra="forbid")

    seat: int | None = Field(default=None, strict=True, description="By default, the first free one")
    bot: bool = Field(default=False, strict=True, description="Marks the seat as a program's")


class ComputerLevel(BaseModel):
    model_config = ConfigDict(extra="forbid")

    level: LevelName = "medium"


class InvitedSeat(BaseModel):
    name: str | None = Field(description="Null unless a person has the seat")
    level: str | None
    bird: str | None = Field(description="What the computer in this seat is called")
    bot: bool
    side: int


class Invitation(BaseModel):
    summary: list[str]
    partners: bool
    seats: list[InvitedSeat]
    full: bool
    watchable: bool = Field(description="Whether its players let others watch")
    seated: bool = Field(description="Whether the asking player has a seat")


@router.get("/{match_id}/invitation")
def read_invitation(match_id: str, host: TheHost, visitor: Visitor, language: TheLanguage) -> Invitation:
    """The rules and who is there, for anyone who has the match's id. Stores nothing."""
    stored = seating.find_invited(host.matches, match_id)
    rules, names = Rules.from_stored(stored.rules), seat_names(stored)
    seats = [
        InvitedSeat(
            name=None if place.level or seat in stored.free_seats else language.say(names[seat]),
            level=place.level,
            bird=language.say(names[seat]) if place.level else None,
            bot=place.bot,
            side=rules.side_of(seat),
        )
        for seat, place in enumerate(stored.seats)
    ]
    return Invitation(
        summary=list(map(language.say, [*summary(rules), *clock_summary(stored)])),
        partners=rules.partners,
        seats=seats,
        full=not stored.free_seats,
        watchable=may_be_watched(stored),
        seated=stored.seat_of(visitor) is not None,
    )


@router.post("/{match_id}/join", name="join_table")
def join_match(
    match_id: str,
    host: TheHost,
    visitor: Visitor,
    enrol: Enrol,
    view_of: AskedView,
    body: WantedSeat | None = None,
) -> AnyView:
    """Take a free seat. Play starts when all are taken. Sets the player's cookie. Safe to send again."""
    wanted = body or WantedSeat()
    if visitor is None:  # So that a refusal makes no player.
        seating.seat_for(seating.find_invited(host.matches, match_id), wanted.seat)
    return view_of(seating.join(host.matches, match_id, enrol(), wanted.seat, bot=wanted.bot))


@router.post("/{match_id}/seats/{seat}/computer")
def give_seat_to_computer(
    match_id: str,
    seat: int,
    host: TheHost,
    visitor: Visitor,
    view_of: AskedView,
    body: ComputerLevel | None = None,
) -> AnyView:
    """Give the computer a free seat, or have it stand in for someone who has left or is overdue."""
    return view_of(
        seating.give_to_computer(host.matches, match_id, visitor, seat, (body or ComputerLevel()).level)
    )


@router.post("/{match_id}/leave", name="leave_table")
def leave_match(match_id: str, host: TheHost, visitor: Visitor, view_of: AskedView) -> AnyView:
    """Let the others hand the seat to the computer. Before play starts, this frees the seat."""
    return view_of(seating.leave(host.matches, match_id, visitor))


@router.post("/{match_id}/return", name="return_to_table")
def return_to_match(match_id: str, host: TheHost, visitor: Visitor, view_of: AskedView) -> AnyView:
    """Take one's seat back."""
    return view_of(seating.come_back(host.matches, match_id, visitor))
