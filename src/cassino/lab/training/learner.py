"""The network in floating point, learning by Adam. It needs the `train` extra; playing does not."""

from array import array
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cassino.lab.training.self_play import Examples
from cassino.lab.training.sparse import gather, scatter
from cassino.players.network.layers import (
    FIRST_SCALE,
    FIRST_UNITS,
    HIGHEST_UNIT,
    PRODUCTS,
    SCALE,
    SECOND_UNITS,
)
from cassino.players.network.tables import PHASES

Floats = NDArray[np.float32]

BATCH = 3072
DECAY = 0.05
# For each layer of weights: its scale as whole numbers, and a bound that keeps the sums in range.
_LAYERS = ((FIRST_SCALE, 0.498), (SCALE, 3.99), (SCALE, 8.0), (SCALE, 8.0))


class Learner:
    def __init__(self, features: int) -> None:
        normal = np.random.default_rng(0).normal
        # Every phase starts from the same weights, so that they pull the shared first layer the same way.
        starts = (
            normal(0, 0.15, (SECOND_UNITS, PRODUCTS)),
            np.full(SECOND_UNITS, 0.05),
            normal(0, 0.2, SECOND_UNITS),
        )
        self.layers: list[Floats] = [
            np.zeros((features, FIRST_UNITS), np.float32),
            *(np.stack([start] * PHASES).astype(np.float32) for start in starts),
        ]
        self.means = [np.zeros_like(layer) for layer in self.layers]
        self.squares = [np.zeros_like(layer) for layer in self.layers]
        self.gradients = [np.zeros_like(layer) for layer in self.layers]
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

    def start_from(self, weights: "array[int]") -> None:
        parts = np.split(np.asarray(weights), np.cumsum([layer.size for layer in self.layers[:-1]]))
        for layer, part, (scale, _) in zip(self.layers, parts, _LAYERS, strict=True):
            layer[:] = part.reshape(layer.shape) / scale

    def whole_weights(self) -> "array[int]":
        scaled = [layer.ravel() * scale for layer, (scale, _) in zip(self.layers, _LAYERS, strict=True)]
        return array("h", np.rint(np.concatenate(scaled)).astype(np.int16).tobytes())

    def learn(self, examples: Examples, rate: float) -> float:
        """One pass over the examples in a random order. Returns the mean squared error."""
        self._wake_rows(examples)
        phases = np.asarray(examples.phases)
        order = np.random.default_rng(self.steps).permutation(examples.size)
        error = 0.0
        for mixed in np.array_split(order, max(1, examples.size // BATCH)):
            batch = mixed[np.argsort(phases[mixed], kind="stable")]
            for phase, (start, end) in enumerate(pairwise(np.searchsorted(phases[batch], range(PHASES + 1)))):
                error += self._add_gradients(examples, batch[start:end], phase)
            self._descend(rate)
        return error / examples.size

    def _wake_rows(self, examples: Examples) -> None:
        """A feature gets random weights when it is first met. The others' zeros take no room in a file."""
        first = self.layers[0]
        met = np.bincount(
            np.asarray(examples.features)[: examples.starts[examples.size]], minlength=len(first)
        )
        new = (met > 0) & (abs(first).max(1) < 1e-4)
        first[new] = np.random.default_rng(self.steps).normal(0.006, 0.025, (new.sum(), FIRST_UNITS))

    def _add_gradients(self, examples: Examples, batch: NDArray[np.int64], phase: int) -> float:
        first, second, biases, last = self.layers
        sums = np.zeros((len(batch), 2, PRODUCTS), np.float32)
        gather(examples, batch, first.ravel(), sums.ravel())
        units = np.clip(sums, 0, HIGHEST_UNIT / FIRST_SCALE)
        products = units[:, 0] * units[:, 1]
        seconds = np.maximum(products @ second[phase].T + biases[phase], 0)
        errors = seconds @ last[phase] - np.asarray(examples.targets)[batch].astype(np.float32) / 1000
        to_seconds = np.outer(errors, last[phase]) * (seconds > 0)
        to_sums = np.multiply(units[:, ::-1], (to_seconds @ second[phase])[:, None], order="C")
        to_sums *= units == sums
        scatter(examples, batch, self.gradients[0].ravel(), to_sums.ravel())
        self.gradients[1][phase] = to_seconds.T @ products
        self.gradients[2][phase] = to_seconds.sum(0)
        self.gradients[3][phase] = errors @ seconds
        return float(errors @ errors)

    def _descend(self, rate: float) -> None:
        self.steps += 1
        step = rate * (1 - 0.995**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        parts = zip(self.layers, self.gradients, self.means, self.squares, _LAYERS, strict=True)
        for *arrays, (_, bound) in parts:
            # In pieces that stay in the processor's cache.
            for at in range(0, arrays[0].size, 16384):
                layer, gradient, mean, square = (each.ravel()[at : at + 16384] for each in arrays)
                # The tiny term keeps unused weights' averages clear of subnormal numbers, which are slow.
                gradient += 1e-12
                mean += 0.1 * (gradient - mean)
                square += 0.005 * (gradient * gradient - square)
                layer *= 1 - DECAY * rate
                layer -= step * mean / (np.sqrt(square) + 0.04)
                layer.clip(-bound, bound, out=layer)
                gradient[:] = 0
