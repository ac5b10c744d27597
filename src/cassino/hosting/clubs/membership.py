"""Making, joining and leaving a club, and what its keeper may do."""

import secrets
from dataclasses import dataclass, replace

from cassino.hosting.daily.dailies import Dailies
from cassino.hosting.errors import NoSuchClubError, NotAllowedError, OutOfStepError
from cassino.store import clubs
from cassino.store.clubs import MOST_CLUBS, MOST_MEMBERS, Obstacle, StoredClub
from cassino.store.database.transactions import Database
from cassino.text import Message, Words

HIDDEN_CLUB = Message("A club")
REFUSALS = {
    "full": Message("This club is full: it has {most} members.", most=MOST_MEMBERS),
    "too many clubs": Message(
        "You are in {most} clubs, which is the most. Leave one first.", most=MOST_CLUBS
    ),
}
_STEM = 8
"""A new link keeps this many characters of the old, by which members' bookmarks still find their club."""


@dataclass(frozen=True)
class Club:
    """A club, as one visitor stands with it."""

    stored: StoredClub
    visitor: int | None
    member: int | None
    """The number of the visitor's membership."""

    @property
    def id(self) -> str:
        return self.stored.link

    @property
    def is_kept_by_visitor(self) -> bool:
        return self.stored.keeper_id == self.visitor

    @property
    def name(self) -> Words:
        """Like a player's hidden name, a club's is still shown to the one who can change it."""
        return HIDDEN_CLUB if self.stored.name_hidden and not self.is_kept_by_visitor else self.stored.name

    @property
    def is_full(self) -> bool:
        return self.stored.size >= MOST_MEMBERS


def invited_to(database: Database, club_id: str, visitor: int | None) -> Club:
    """A club, for anyone who has its link."""
    # PostgreSQL would fail on a NUL, where it should find nothing.
    stored = clubs.find_club(database, club_id) if club_id.isalnum() else None
    if stored is None:
        raise NoSuchClubError
    return Club(stored, visitor, _memberships(database, visitor).get(stored.number))


def own_club(database: Database, club_id: str, visitor: int | None) -> Club:
    club = invited_to(database, club_id, visitor)
    if club.member is None:
        raise NoSuchClubError
    return club


def own_clubs(database: Database, visitor: int | None) -> list[Club]:
    numbers = _memberships(database, visitor)
    found = clubs.clubs_of(database, visitor) if visitor and numbers else []
    return [Club(stored, visitor, numbers[stored.number]) for stored in found if stored.number in numbers]


def present_id(database: Database, club_id: str, visitor: int | None) -> str:
    """The id that a member's club has now, given one that it had before. Anyone else gets theirs back."""
    ids = (club.id for club in own_clubs(database, visitor))
    return next((present for present in ids if present[:_STEM] == club_id[:_STEM]), club_id)


def _memberships(database: Database, visitor: int | None) -> dict[int, int]:
    return {each.club: each.number for each in clubs.memberships_of(database, visitor)} if visitor else {}


def make_club(daily: Dailies, player: int, name: str) -> Club:
    link = _new_link(secrets.token_hex(_STEM))
    _refuse(clubs.add_club(daily.database, link, name, player, daily.now()))
    return invited_to(daily.database, link, player)


def require_room(club: Club) -> None:
    if club.member is None and club.is_full:
        _refuse("full")


def join_club(daily: Dailies, club_id: str, player: int) -> Club:
    _refuse(clubs.add_member(daily.database, club_id, player, daily.now(), daily.last_closed()))
    return invited_to(daily.database, club_id, player)


def leave_club(daily: Dailies, club_id: str, visitor: int | None) -> Club:
    """The club as it was. Whoever has been in it longest keeps it from now on."""
    club = invited_to(daily.database, club_id, visitor)
    if visitor and club.member:
        clubs.leave_club(daily.database, club.stored.number, visitor, daily.last_closed())
    return club


def rename_club(database: Database, club_id: str, visitor: int | None, name: str) -> Club:
    while not clubs.rename_club(database, _kept(database, club_id, visitor).stored, name):
        pass
    return invited_to(database, club_id, visitor)


def replace_link(database: Database, club_id: str, visitor: int | None) -> Club:
    link = _new_link(club_id)
    while not clubs.replace_link(database, (club := _kept(database, club_id, visitor)).stored, link):
        pass
    return replace(club, stored=replace(club.stored, link=link))


def remove_member(daily: Dailies, club_id: str, visitor: int | None, member: int) -> Club:
    """One who has gone already is no fault."""
    while True:
        club = _kept(daily.database, club_id, visitor)
        if member == club.member:
            raise OutOfStepError(Message("You can't remove yourself, but you can leave the club."))
        if member not in [each.number for each in clubs.members_of(daily.database, club.stored.number)]:
            return club
        if clubs.remove_member(daily.database, club.stored, member, daily.last_closed()):
            return club


def _kept(database: Database, club_id: str, visitor: int | None) -> Club:
    club = own_club(database, club_id, visitor)
    if not club.is_kept_by_visitor:
        raise NotAllowedError(Message("Only the member who runs this club can do that."))
    return club


def _new_link(earlier: str) -> str:
    return earlier[:_STEM] + secrets.token_hex(16)


def _refuse(obstacle: Obstacle | None) -> None:
    if obstacle == "gone":
        raise NoSuchClubError
    if obstacle:
        raise OutOfStepError(REFUSALS[obstacle])
