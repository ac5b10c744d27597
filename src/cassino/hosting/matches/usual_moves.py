"""The usual move, played on the event loop, since handing it to a thread would cost more than it does.

It must wait for nothing but the disk, and think for only a moment. `LiveMatches.play` takes every other.
"""

from cassino.game.notation import read_move
from cassino.hosting.matches.live import LiveMatches
from cassino.hosting.matches.sitting import Sitting
from cassino.store.database.grouping import GroupedInserts
from cassino.store.errors import DatabaseAwayError
from cassino.store.matches import MOVES, StoredMove, find_match, move_rows

INSTANT_LEVELS = frozenset({"beginner", "easy", "casual", "medium"})
MOST_LOOSE = 10
"""A table with more cards can have thousands of moves."""


class UsualMoves:
    def __init__(self, matches: LiveMatches) -> None:
        self._matches = matches
        self._inserts = GroupedInserts(matches.database, MOVES)

    async def play(self, match_id: str, player: int | None, ply: int, written: str) -> Sitting | None:
        """None, with nothing stored, if the move is not a usual one after all."""
        sitting = self._find(match_id, player)
        if sitting is None or ply != sitting.ply or not _is_usual(sitting):
            return None
        move = read_move(written)
        row = StoredMove(ply, sitting.seat, str(move))
        sitting.match.play(move)
        rows = [row, *self._matches.computer.quick_replies(sitting)]
        if sitting.match.over or not await self._inserts.insert(move_rows(sitting.id, rows, sitting.now)):
            return None
        self._matches.changes.announce(sitting.id)
        sitting.add(rows)
        return sitting

    def _find(self, match_id: str, player: int | None) -> Sitting | None:
        """Only a match that is remembered, so that there is little to read and to replay."""
        known, reader = self._matches.replays.known(match_id), self._matches.database.impatient
        if known is None or known.is_live or reader is None:
            return None
        try:
            stored = find_match(reader, match_id, known)
        except DatabaseAwayError:
            return None
        return self._matches.sit(stored, player)


def _is_usual(sitting: Sitting) -> bool:
    own = sitting.stored.seats[sitting.own_seats[0]]
    return (
        sitting.turn == sitting.seat
        and not (own.dismissed or own.has_left or own.stand_in)
        and sitting.day_closed == sitting.stored.day_closed
        and INSTANT_LEVELS.issuperset(filter(None, sitting.levels))
        and sitting.match.rounds[-1].loose_cards <= MOST_LOOSE
    )
