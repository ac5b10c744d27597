"""A small network in whole numbers, so that it gives the same answer on every machine.

Features go to 256 units, which are multiplied in pairs. The products go to 32 units, and those to the points
still to come, by weights that depend on the phase of the deal. The weights are one array of 16-bit numbers,
a row for each feature and then the rest. The rows are scaled by 512, and all later numbers by 1024.
"""

from array import array

from cassino.players.network.sight import Sight
from cassino.players.network.tables import PHASES

FIRST_UNITS = 256
PRODUCTS = 128
SECOND_UNITS = 32
FIRST_SCALE = 512
SCALE = 1024
HIGHEST_UNIT = 1023

# The offsets after the features' rows.
SECOND_BIASES = PHASES * SECOND_UNITS * PRODUCTS
LAST_WEIGHTS = SECOND_BIASES + PHASES * SECOND_UNITS
LATER_WEIGHTS = LAST_WEIGHTS + PHASES * SECOND_UNITS


class Network:
    """The loops have fixed lengths so that the C compiler vectorises them."""

    def __init__(self, weights: "array[int]") -> None:
        self.second_at = len(weights) - LATER_WEIGHTS
        self.weights = weights
        self.units = [0] * 256
        self.biases_at, self.last_at = self.second_at + SECOND_BIASES, self.second_at + LAST_WEIGHTS

    def points_to_come(self, features: Sight) -> int:
        """In thousandths of a point."""
        self._add_rows(features)
        for unit in range(256):
            level = self.units[unit]
            level = level if level > 0 else 0
            self.units[unit] = level if level < 1023 else 1023
        for unit in range(128):
            self.units[unit] = self.units[unit] * self.units[128 + unit] >> 8
        output = 0
        for second in range(32 * features.phase, 32 * features.phase + 32):
            row = self.second_at + second * 128
            total = 0
            for unit in range(128):
                total += self.units[unit] * self.weights[row + unit]
            output += (
                max((total >> 10) + self.weights[self.biases_at + second], 0)
                * self.weights[self.last_at + second]
            )
        return output * 1000 >> 20

    def _add_rows(self, features: Sight) -> None:
        """Four at a time, which saves most of the stores."""
        for unit in range(256):
            self.units[unit] = 0
        for index in range(features.size & 3):
            a = features.active[index] * 256
            for unit in range(256):
                self.units[unit] += self.weights[a + unit]
        for index in range(features.size & 3, features.size, 4):
            a, b = features.active[index] * 256, features.active[index + 1] * 256
            c, d = features.active[index + 2] * 256, features.active[index + 3] * 256
            for unit in range(256):
                self.units[unit] += (
                    self.weights[a + unit]
                    + self.weights[b + unit]
                    + self.weights[c + unit]
                    + self.weights[d + unit]
                )
