"""What every comparison of two moves has, and the two that have nothing more."""

from dataclasses import dataclass

from cassino.coach.hints.claims import Claim, move_name
from cassino.coach.hints.phrases import short_name
from cassino.game.notation import read_move
from cassino.game.position import Position
from cassino.text import Message, Words

Names = dict[str, Words]


@dataclass(frozen=True)
class Contrast(Claim):
    played: str
    better: str

    def words(self, position: Position) -> Message:
        return self.compared(position, self._names(position))

    def advice(self, position: Position) -> Message:
        return self.compared(position, self._names(position) | {"better": Message("this move")})

    def compared(self, position: Position, names: Names) -> Message:
        raise NotImplementedError

    def _names(self, position: Position) -> Names:
        moves = read_move(self.played), read_move(self.better)
        played, better = (short_name(position, move) for move in moves)
        if played == better or moves[0].total == moves[1].total > 0:
            return {"played": move_name(position, self.played), "better": move_name(position, self.better)}
        return {"played": played, "better": better}


@dataclass(frozen=True)
class SpreadThin(Contrast):
    def compared(self, position: Position, names: Names) -> Message:
        return Message(
            "no one thing makes {better} better than {played}: the difference is spread thin", **names
        )


@dataclass(frozen=True)
class Decides(Claim):
    """With perfect play, the two moves that were just compared end the match differently."""

    def words(self, position: Position) -> Message:
        return Message("the match turns on this choice")
