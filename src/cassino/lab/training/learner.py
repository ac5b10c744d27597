"""The network in floating point, learning by Adam. It needs the `train` extra; playing does not."""

from array import array
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from cassino.lab.training.self_play import Examples
from cassino.players.network.features import FEATURES
from cassino.players.network.layers import FIRST_UNITS, HIGHEST_UNIT, SECOND_UNITS, UNIT_SCALE, WEIGHT_SCALE

Floats = NDArray[np.float32]

BATCH = 1024
# For each layer of weights: its shape, its spread at the start, its scale as whole numbers, and its bound.
_LAYERS = (
    ((FEATURES, FIRST_UNITS), 0.02, UNIT_SCALE, 1.0),
    ((SECOND_UNITS, FIRST_UNITS), 0.1, WEIGHT_SCALE, 4.0),
    ((SECOND_UNITS,), 0.05, UNIT_SCALE, 8.0),
    ((SECOND_UNITS,), 0.2, WEIGHT_SCALE, 8.0),
)


class Learner:
    def __init__(self, seed: int) -> None:
        self.random = np.random.default_rng(seed)
        self.layers = [
            self.random.normal(0, spread, shape).astype(np.float32) for shape, spread, *_ in _LAYERS
        ]
        self.means = [np.zeros_like(layer) for layer in self.layers]
        self.squares = [np.zeros_like(layer) for layer in self.layers]
        self.steps = 0
        self.rounds = 0

    def save(self, path: Path) -> None:
        unfinished = path.with_suffix(".tmp.npz")
        np.savez(unfinished, *self.layers, *self.means, *self.squares, np.array([self.steps, self.rounds]))
        unfinished.replace(path)

    def load(self, path: Path) -> None:
        *arrays, progress = np.load(path).values()
        self.layers, self.means, self.squares = arrays[:4], arrays[4:8], arrays[8:]
        self.steps, self.rounds = map(int, progress)

    def whole_weights(self) -> "array[int]":
        scaled = [layer.ravel() * scale for layer, (_, _, scale, _) in zip(self.layers, _LAYERS, strict=True)]
        return array("h", np.rint(np.concatenate(scaled)).astype(np.int16).tobytes())

    def learn(self, examples: Examples, rate: float) -> float:
        """One pass over the examples in a random order. Returns the mean squared error."""
        starts = np.asarray(examples.starts, dtype=np.int32)[: examples.size + 1]
        features = np.asarray(examples.features)[: starts[-1]]
        boards = csr_array((np.ones(len(features), np.float32), features, starts), (examples.size, FEATURES))
        targets = (np.asarray(examples.targets)[: examples.size] / 1000).astype(np.float32)
        batches = np.array_split(self.random.permutation(examples.size), max(1, examples.size // BATCH))
        return float(np.mean([self._step(boards[batch], targets[batch], rate) for batch in batches]))

    def _step(self, boards: csr_array, targets: Floats, rate: float) -> float:
        first, second, biases, last = self.layers
        highest = HIGHEST_UNIT / UNIT_SCALE
        units = np.clip(boards @ first, 0, highest)
        seconds = np.maximum(units @ second.T + biases, 0)
        errors = seconds @ last - targets
        to_seconds = np.outer(errors, last) * (seconds > 0)
        to_units = (to_seconds @ second) * ((units > 0) & (units < highest))
        self._descend([boards.T @ to_units, to_seconds.T @ units, to_seconds.sum(0), errors @ seconds], rate)
        return float(np.mean(errors * errors))

    def _descend(self, gradients: list[Floats], rate: float) -> None:
        self.steps += 1
        step = rate * (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        parts = zip(self.layers, gradients, self.means, self.squares, _LAYERS, strict=True)
        for layer, gradient, mean, square, (*_, bound) in parts:
            # The tiny terms keep unused weights' averages clear of subnormal numbers, which are very slow.
            mean += 0.1 * (gradient - mean) + 1e-12
            square += 0.001 * (gradient * gradient - square) + 1e-12
            layer -= step * mean / (np.sqrt(square) + 0.01)
            np.clip(layer, -bound, bound, out=layer)
