"""A small network in whole numbers, so that it gives the same answer on every machine.

Features go to 128 units, those to 32, and those to the points still to come. The weights are one array of
16-bit numbers, in the order of the offsets below. Units are scaled by 256, and later weights by 1024.
"""

from array import array

from cassino.players.network.features import FEATURES, Features

FIRST_UNITS = 128
SECOND_UNITS = 32
UNIT_SCALE = 256
WEIGHT_SCALE = 1024
HIGHEST_UNIT = 2047

SECOND_WEIGHTS = FEATURES * FIRST_UNITS
SECOND_BIASES = SECOND_WEIGHTS + SECOND_UNITS * FIRST_UNITS
LAST_WEIGHTS = SECOND_BIASES + SECOND_UNITS
WEIGHTS = LAST_WEIGHTS + SECOND_UNITS


class Network:
    def __init__(self, weights: "array[int]") -> None:
        if len(weights) != WEIGHTS:
            raise ValueError(f"The network has {WEIGHTS} weights, not {len(weights)}.")
        self.weights = weights
        self.units = [0] * 128
        self.second_at, self.biases_at, self.last_at = SECOND_WEIGHTS, SECOND_BIASES, LAST_WEIGHTS

    def points_to_come(self, features: Features) -> int:
        """In thousandths of a point. The loops have fixed lengths so that the C compiler vectorises them."""
        for unit in range(128):
            self.units[unit] = 0
        for index in range(features.size):
            row = features.active[index] * 128
            for unit in range(128):
                self.units[unit] += self.weights[row + unit]
        for unit in range(128):
            level = self.units[unit]
            level = level if level > 0 else 0
            self.units[unit] = level if level < 2047 else 2047
        output = 0
        for second in range(32):
            row = self.second_at + second * 128
            total = 0
            for unit in range(128):
                total += self.units[unit] * self.weights[row + unit]
            output += (
                max((total >> 10) + self.weights[self.biases_at + second], 0)
                * self.weights[self.last_at + second]
            )
        return output * 1000 >> 18
