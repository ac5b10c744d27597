"""The network's sums for when nothing is compiled: many lanes at once, in Python's big integers.

The answers are exactly those of `Network`, about twenty times sooner than its loops would give them.
"""

import sys
from array import array
from collections.abc import Iterable
from operator import mul

from cassino.players.network.features import FEATURES, Features
from cassino.players.network.layers import (
    FIRST_UNITS,
    HIGHEST_UNIT,
    LAST_WEIGHTS,
    SECOND_BIASES,
    SECOND_UNITS,
    SECOND_WEIGHTS,
    Network,
)

_LANE_BYTES = 4
_MIDDLE = 1 << 31  # Each lane starts here, so that a negative sum never borrows from the next.


def _widen(lanes: Iterable[int]) -> int:
    return sum(lane << 8 * _LANE_BYTES * place for place, lane in enumerate(lanes))


def _lanes(wide: int, count: int) -> "array[int]":
    lanes = array("I", wide.to_bytes(_LANE_BYTES * count, sys.byteorder))
    return lanes if sys.byteorder == "little" else lanes[::-1]


class WideNetwork(Network):
    def __init__(self, weights: "array[int]") -> None:
        super().__init__(weights)
        self.rows = [_widen(weights[row * FIRST_UNITS : (row + 1) * FIRST_UNITS]) for row in range(FEATURES)]
        second = weights[SECOND_WEIGHTS:SECOND_BIASES]
        self.columns = [_widen(second[unit::FIRST_UNITS]) for unit in range(FIRST_UNITS)]
        self.biases = weights[SECOND_BIASES:LAST_WEIGHTS]
        self.last = weights[LAST_WEIGHTS:]
        self.first_start = _widen([_MIDDLE] * FIRST_UNITS)
        self.second_start = _widen([_MIDDLE] * SECOND_UNITS)

    def points_to_come(self, features: Features) -> int:
        first = sum(map(self.rows.__getitem__, features.active[: features.size]), self.first_start)
        units = zip(_lanes(first, FIRST_UNITS), self.columns, strict=True)
        second = sum(min(lane - _MIDDLE, HIGHEST_UNIT) * column for lane, column in units if lane > _MIDDLE)
        totals = zip(_lanes(second + self.second_start, SECOND_UNITS), self.biases, strict=True)
        seconds = [max((lane - _MIDDLE >> 10) + bias, 0) for lane, bias in totals]
        output: int = sum(map(mul, seconds, self.last))
        return output * 1000 >> 18
