"""What a visitor has to come back to, and whether they are still new here."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from cassino.hosting.errors import NoSuchMatchError, OutOfStepError
from cassino.hosting.friends import seating as friends
from cassino.hosting.host import Host
from cassino.hosting.matches.sitting import Sitting
from cassino.store import seating
from cassino.store.activity import has_finished, unfinished_matches

MATCHES_AS_A_NEWCOMER = 3


def left_unfinished(host: Host, player: int, limit: int, offset: int = 0) -> list[tuple[Sitting, timedelta]]:
    """Some unfinished matches, in the order in which they are offered, and how long each has waited."""
    found = []
    for match_id, played in unfinished_matches(host.database, player, limit, offset).items():
        with suppress(NoSuchMatchError):  # Deleted a moment ago.
            found.append((host.find(match_id, player), host.now() - played))
    return [(sitting, waited) for sitting, waited in found if not sitting.match.over]


def dismiss(host: Host, match_id: str, player: int | None) -> None:
    """Take a match off the front page, deleting nothing. A friends' table is left, so that nobody waits."""
    sitting = host.find(match_id, player)
    if sitting.match.over:
        raise OutOfStepError("This match is over.")
    if sitting.mode == "friends" and friends.leave(host, match_id, player).stored.waiting:
        return  # Before the deal, leaving gives up the seat.
    _set_dismissed(host, match_id, player, dismissed=True)


def put_back(host: Host, match_id: str, player: int | None) -> None:
    _set_dismissed(host, match_id, player, dismissed=False)


def _set_dismissed(host: Host, match_id: str, player: int | None, *, dismissed: bool) -> None:
    while (sitting := host.find(match_id, player)).dismissed != dismissed:
        stored, seat = sitting.stored, sitting.own_seats[0]
        seating.reseat(
            host.database, stored.with_seat(seat, replace(stored.seats[seat], dismissed=dismissed))
        )


def is_newcomer(host: Host, player: int | None) -> bool:
    return player is None or not has_finished(host.database, player, MATCHES_AS_A_NEWCOMER)
