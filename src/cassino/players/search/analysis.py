"""What a search makes of a position."""

from typing import NamedTuple

from cassino.game.moves import Move


class Analysis(NamedTuple):
    values: dict[Move, int]
    """For the moves that were followed to the end: the round's final lead, in thousandths of a point.

    In a solved last deal, winning or losing the match adds or takes away `evaluation.MATCH`.
    """
    exact: bool
    """Whether nothing was hidden, and every line was seen to its end."""

    @property
    def best(self) -> Move:
        return max(self.values, key=self.values.__getitem__)
