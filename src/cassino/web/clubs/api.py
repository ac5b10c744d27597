"""Making, joining and leaving a club, and what its page asks for."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from cassino.hosting.clubs import membership, notices
from cassino.hosting.clubs.membership import Club
from cassino.hosting.people.names import choose_name
from cassino.text import Language
from cassino.web.language import TheLanguage
from cassino.web.people.api import NewName
from cassino.web.people.visitor import Enrol, Visitor
from cassino.web.routing import TheHost

router = APIRouter(prefix="/api/clubs")


class ClubView(BaseModel):
    id: str = Field(description="The invitation: whoever has it may join")
    name: str


class Showing(BaseModel):
    shown: bool


def _view(club: Club, language: Language) -> ClubView:
    return ClubView(id=club.id, name=language.say(club.name))


@router.post("")
def make_club(body: NewName, host: TheHost, enrol: Enrol, language: TheLanguage) -> ClubView:
    """Make a club, whose maker is its first member. Sets the player's cookie."""
    name = choose_name(body.name)
    return _view(membership.make_club(host.daily, enrol(), name), language)


@router.post("/{club_id}/join")
def join_club(club_id: str, host: TheHost, visitor: Visitor, enrol: Enrol, language: TheLanguage) -> ClubView:
    """Join a club. Safe to send again. Sets the player's cookie."""
    # Judged before the visitor is enrolled, so that a refusal makes no player.
    membership.require_room(membership.invited_to(host.database, club_id, visitor))
    return _view(membership.join_club(host.daily, club_id, enrol()), language)


@router.post("/{club_id}/leave")
def leave_club(club_id: str, host: TheHost, visitor: Visitor, language: TheLanguage) -> ClubView:
    """Leave a club. It goes with its last member."""
    return _view(membership.leave_club(host.daily, club_id, visitor), language)


@router.put("/{club_id}")
def rename_club(
    club_id: str, body: NewName, host: TheHost, visitor: Visitor, language: TheLanguage
) -> ClubView:
    """Private to the club's page: its keeper renames it."""
    return _view(membership.rename_club(host.database, club_id, visitor, choose_name(body.name)), language)


@router.post("/{club_id}/link")
def replace_club_link(club_id: str, host: TheHost, visitor: Visitor, language: TheLanguage) -> ClubView:
    """Private to the club's page: its keeper gives it a new id, and the old one admits nobody."""
    return _view(membership.replace_link(host.database, club_id, visitor), language)


@router.delete("/{club_id}/members/{member}")
def remove_member(
    club_id: str, member: int, host: TheHost, visitor: Visitor, language: TheLanguage
) -> ClubView:
    """Private to the club's page: its keeper removes a member."""
    return _view(membership.remove_member(host.daily, club_id, visitor, member), language)


@router.put("/{club_id}/shown/{kind}/{key}")
def show_to_club(club_id: str, kind: notices.Kind, key: str, host: TheHost, visitor: Visitor) -> Showing:
    """Private to the pages: a member shows the club their open table, or their challenge."""
    notices.show(host.matches, membership.own_club(host.database, club_id, visitor), kind, key)
    return Showing(shown=True)


@router.delete("/{club_id}/shown/{kind}/{key}")
def stop_showing(club_id: str, kind: notices.Kind, key: str, host: TheHost, visitor: Visitor) -> Showing:
    """Private to the pages: a member takes their table or challenge off the club's page."""
    notices.stop_showing(host.database, membership.own_club(host.database, club_id, visitor), kind, key)
    return Showing(shown=False)
