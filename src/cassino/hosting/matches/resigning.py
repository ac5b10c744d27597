"""Giving a match up."""

from cassino.hosting.errors import OutOfStepError
from cassino.hosting.friends.seating import leave
from cassino.hosting.matches.live import LiveMatches
from cassino.hosting.matches.sitting import Sitting
from cassino.text import Message


def resign(matches: LiveMatches, match_id: str, player: int | None) -> Sitting:
    """On any turn. If a move takes the ply first, the resignation follows it."""
    sitting = matches.find(match_id, player)
    if sitting.stored.waiting:
        if sitting.mode != "quick":
            raise OutOfStepError(Message("Nothing has been dealt yet. Leave the table instead."))
        sitting = leave(matches, match_id, player)
        if sitting.stored.waiting:  # Nobody was found, so nothing is kept, and no loss.
            sitting.match.concede(sitting.seat)
            return sitting
    while not sitting.match.over:
        sitting = matches.forfeit(sitting, sitting.seat, "resigned")
    forfeit = sitting.match.forfeit
    if not forfeit or forfeit.seat not in sitting.own_seats or forfeit.cause != "resigned":
        raise OutOfStepError(Message("This match is over."))
    return sitting
