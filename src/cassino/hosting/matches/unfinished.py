"""What a visitor has to come back to, and whether they are still new to a game."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from cassino.hosting.errors import NoSuchMatchError, OutOfStepError
from cassino.hosting.friends.seating import leave
from cassino.hosting.games import Game
from cassino.hosting.matches.live import LiveMatches
from cassino.hosting.matches.sitting import Sitting
from cassino.store.database.transactions import Database
from cassino.store.history import count_unfinished, has_finished, unfinished_matches
from cassino.text import Message

MATCHES_AS_A_NEWCOMER = 3


def left_unfinished(
    matches: LiveMatches, player: int, limit: int, offset: int = 0
) -> list[tuple[Sitting, timedelta]]:
    """Some unfinished matches, in the order in which they are offered, and how long each has waited."""
    found = []
    for match_id, played in unfinished_matches(matches.database, player, limit, offset).items():
        with suppress(NoSuchMatchError):  # Deleted a moment ago.
            found.append((matches.find(match_id, player), matches.now() - played))
    return [(sitting, waited) for sitting, waited in found if not sitting.match.over]


def dismiss(matches: LiveMatches, match_id: str, player: int | None) -> None:
    """Take a match off the front page, deleting nothing. A friends' match is left, so that nobody waits."""
    sitting = matches.find(match_id, player)
    if sitting.match.over:
        raise OutOfStepError(Message("This match is over."))
    if sitting.stored.is_live and leave(matches, match_id, player).stored.waiting:
        return  # Before the deal, leaving gives up the seat.
    _set_dismissed(matches, match_id, player, dismissed=True)


def put_back(matches: LiveMatches, match_id: str, player: int | None) -> None:
    _set_dismissed(matches, match_id, player, dismissed=False)


def _set_dismissed(matches: LiveMatches, match_id: str, player: int | None, *, dismissed: bool) -> None:
    while (sitting := matches.find(match_id, player)).dismissed != dismissed:
        stored, seat = sitting.stored, sitting.own_seats[0]
        matches.reseat(stored.with_seat(seat, replace(stored.seats[seat], dismissed=dismissed)))


def is_newcomer(database: Database, player: int | None, game: Game) -> bool:
    return player is None or not has_finished(database, player, MATCHES_AS_A_NEWCOMER, game.rule_sets)


def unfinished_count(database: Database, visitor: int | None) -> int:
    return count_unfinished(database, visitor) if visitor else 0
