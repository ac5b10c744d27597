"""A club sees a member's table or challenge only if they choose to show it."""

from dataclasses import dataclass

from cassino.game.rules import Rules
from cassino.hosting.challenges.attempts import find_challenge
from cassino.hosting.challenges.board import Board, boards
from cassino.hosting.clubs.membership import Club, own_clubs
from cassino.hosting.errors import NotAllowedError, OutOfStepError
from cassino.hosting.friends.presence import is_away
from cassino.hosting.matches.live import LiveMatches
from cassino.hosting.people.shown_names import shown_name
from cassino.store.club_notices import Kind as Kind
from cassino.store.club_notices import add_notice, challenges_in, notices_by, open_tables_in, remove_notice
from cassino.store.database.transactions import Database
from cassino.text import Message, Words

MOST_LISTED = 10


@dataclass(frozen=True)
class OpenTable:
    id: str
    rules: Rules
    seated: list[Words]
    free_seats: int
    attended: bool
    """Whether anyone is at it just now."""
    yours: bool


def show(matches: LiveMatches, club: Club, kind: Kind, key: str) -> None:
    assert club.member is not None
    if kind == "challenges":
        if find_challenge(matches.database, key).maker_id != club.visitor:
            raise NotAllowedError(Message("Only its maker can show a challenge to a club."))
    elif (sitting := matches.find(key, club.visitor)).mode != "friends" or not sitting.stored.waiting:
        raise OutOfStepError(Message("Only a friends' table with a free seat can be shown to a club."))
    add_notice(matches.database, club.member, kind, key)


def stop_showing(database: Database, club: Club, kind: Kind, key: str) -> None:
    if club.member and key.isalnum():
        remove_notice(database, club.member, kind, key)


def showings(database: Database, visitor: int | None, kind: Kind, key: str) -> list[tuple[Club, bool]]:
    """Each of the visitor's clubs, and whether they show it this."""
    clubs = own_clubs(database, visitor)
    shown = notices_by(database, visitor, kind) if visitor and clubs else []
    return [(club, (club.stored.number, key) in shown) for club in clubs]


def open_tables(matches: LiveMatches, club: Club) -> list[OpenTable]:
    found = map(matches.stored, open_tables_in(matches.database, club.stored.number, MOST_LISTED))
    return [
        OpenTable(
            id=table.id,
            rules=Rules.from_stored(table.rules),
            seated=[shown_name(seat.name, seat.name_hidden) for seat in table.seats if seat.name],
            free_seats=len(table.free_seats),
            attended=any(seat.player_id and not is_away(seat, matches.now()) for seat in table.seats),
            yours=table.seat_of(club.visitor) is not None,
        )
        for table in found
        if table and table.waiting
    ]


def shown_challenges(database: Database, club: Club) -> list[Board]:
    return boards(database, challenges_in(database, club.stored.number, MOST_LISTED), club.visitor)
