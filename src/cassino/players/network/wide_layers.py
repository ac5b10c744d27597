"""The network's sums for when nothing is compiled: many lanes at once, in Python's big integers.

The answers are exactly those of `Network`, far sooner than its loops would give them.
"""

import sys
from array import array
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from operator import mul

from cassino.players.network.layers import (
    FIRST_UNITS,
    HIGHEST_UNIT,
    LAST_WEIGHTS,
    LATER_WEIGHTS,
    PRODUCTS,
    SECOND_BIASES,
    SECOND_UNITS,
    Network,
)
from cassino.players.network.sight import Sight
from cassino.players.network.tables import PHASES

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
        # A game uses few of the rows, so each is widened when it is first needed.
        self.row = cache(lambda row: _widen(weights[row * FIRST_UNITS : (row + 1) * FIRST_UNITS]))
        later = weights[-LATER_WEIGHTS:]
        starts = range(0, SECOND_BIASES + 1, SECOND_UNITS * PRODUCTS)
        self.columns = [
            [_widen(later[start + unit : end : PRODUCTS]) for unit in range(PRODUCTS)]
            for start, end in pairwise(starts)
        ]
        self.biases = _by_phase(later[SECOND_BIASES:LAST_WEIGHTS])
        self.last = _by_phase(later[LAST_WEIGHTS:])
        self.first_start = _widen([_MIDDLE] * FIRST_UNITS)
        self.second_start = _widen([_MIDDLE] * SECOND_UNITS)

    def points_to_come(self, features: Sight) -> int:
        first = _lanes(sum(map(self.row, features.active[: features.size]), self.first_start), FIRST_UNITS)
        pairs = zip(first[:PRODUCTS], first[PRODUCTS:], self.columns[features.phase], strict=True)
        second = sum(
            (min(one - _MIDDLE, HIGHEST_UNIT) * min(other - _MIDDLE, HIGHEST_UNIT) >> 8) * column
            for one, other, column in pairs
            if one > _MIDDLE < other
        )
        totals = zip(
            _lanes(second + self.second_start, SECOND_UNITS), self.biases[features.phase], strict=True
        )
        seconds = [max((lane - _MIDDLE >> 10) + bias, 0) for lane, bias in totals]
        output: int = sum(map(mul, seconds, self.last[features.phase]))
        return output * 1000 >> 20


def _by_phase(weights: "array[int]") -> list["array[int]"]:
    return [weights[phase * SECOND_UNITS : (phase + 1) * SECOND_UNITS] for phase in range(PHASES)]
