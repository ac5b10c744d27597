"""A player's move, wherever the match is kept: in a server's store, or in a browser."""

from abc import ABC, abstractmethod

from cassino.game.moves import Move
from cassino.game.notation import read_move
from cassino.hosting.errors import OutOfStepError
from cassino.hosting.matches.sitting import Sitting
from cassino.players.levels import HARD
from cassino.store.stored import BY_THE_CLOCK, StoredMove
from cassino.text import Message


class Matches(ABC):
    search = HARD
    """How hard the coach thinks about a hint, and as the tutor."""

    @abstractmethod
    def find(self, match_id: str, player: int | None) -> Sitting:
        """The match as it is stored, in which the computer may still owe a move."""

    @abstractmethod
    def catch_up(self, sitting: Sitting) -> Sitting:
        """Have the computer make any move that it owes."""

    @abstractmethod
    def keep_own(self, sitting: Sitting, move: Move) -> Sitting:
        """Play and store the player's move."""

    @abstractmethod
    def keep_undo(self, sitting: Sitting, row: StoredMove) -> None:
        """It makes the match practice too."""

    @abstractmethod
    def mark_practice(self, sitting: Sitting) -> None: ...

    def resume(self, match_id: str, player: int | None) -> Sitting:
        return self.catch_up(self.find(match_id, player))

    def play(self, match_id: str, player: int | None, ply: int, written: str) -> Sitting:
        """Play the player's move at `ply`, unless that same move is there already, then the replies."""
        sitting = self.resume(match_id, player)
        move = read_move(written)
        if ply >= sitting.ply:
            sitting.require_turn()
            if ply > sitting.ply:
                raise OutOfStepError(
                    Message("The match has not got that far yet. Reload to see where it stands.")
                )
            sitting = self.keep_own(sitting, move)
        row = sitting.rows[ply]
        if row.seat not in sitting.own_seats or row.move != str(move):
            raise OutOfStepError(_why_taken(sitting, row))
        return self.catch_up(sitting)


def _why_taken(sitting: Sitting, row: StoredMove) -> Message:
    if sitting.match.forfeit:
        return Message("This match is over.")
    if row.stand_in == BY_THE_CLOCK and row.seat in sitting.own_seats:
        return Message("Your time ran out, so the computer moved for you.")
    return Message("That turn has already been played, perhaps in another tab.")
