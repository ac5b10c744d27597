"""The usual move, played on the event loop, since handing it to a thread would cost more than it does.

It is played on the match as this server remembers it, and the statement that stores it checks that nothing
has changed since. It must think for only a moment. `LiveMatches.play` takes every other move.
"""

from cassino.game.errors import CassinoError
from cassino.game.notation import read_move
from cassino.hosting.matches.live import LiveMatches
from cassino.hosting.matches.replays import Replay
from cassino.hosting.matches.sitting import Sitting
from cassino.store.move_writer import MoveWriter
from cassino.store.stored import StoredMove

INSTANT_LEVELS = frozenset({None, "beginner", "easy", "casual", "medium"})
MOST_LOOSE = 10
"""A table with more cards can have thousands of moves."""


class UsualMoves:
    def __init__(self, matches: LiveMatches) -> None:
        self._matches = matches
        self._writer = MoveWriter(matches.database)

    def close(self) -> None:
        self._writer.close()

    async def play(self, match_id: str, player: int, ply: int, written: str) -> Sitting | None:
        """The sitting after the move, only to be looked at, since other requests share its match.

        None, with nothing stored, unless all goes well: what is remembered is no ground for a refusal.
        """
        matches = self._matches
        stored = matches.replays.known(match_id) if matches.database.is_sqlite else None
        # Between friends a move also tells of presence, and a name can change what is shown.
        if stored is None or stored.is_live or stored.seat_of(player) is None or ply != len(stored.moves):
            return None
        sitting = matches.sit(stored, player)
        if not _is_usual(sitting):
            return None
        try:
            move = read_move(written)
            row = StoredMove(ply, sitting.seat, str(move))
            sitting.match.play(move)
        except CassinoError:
            return None
        rows = (row, *matches.computer.quick_replies(sitting))
        if sitting.match.over or not await self._writer.add(stored, rows, sitting.now):
            return None
        matches.changes.announce(stored.id)
        sitting.add(rows)
        matches.replays.remember(sitting.stored, Replay(sitting.match, sitting.kept, sitting.undos))
        return sitting


def _is_usual(sitting: Sitting) -> bool:
    own = sitting.stored.seats[sitting.own_seats[0]]
    return (
        sitting.turn == sitting.seat
        and not (own.dismissed or own.has_left or own.stand_in)
        and sitting.day_closed == sitting.stored.day_closed
        and INSTANT_LEVELS.issuperset(sitting.levels)
        and sitting.match.rounds[-1].loose_cards <= MOST_LOOSE
    )
