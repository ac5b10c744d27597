"""The first layer's sums in floating point, forward and back. Arrays of units are flat, 256 to a row."""

from typing import Any

from cassino.lab.training.self_play import Examples


def gather(examples: Examples, batch: Any, weights: Any, units: Any) -> None:
    """Add the weights of each board's features to its row of `units`."""
    features = examples.features
    for place in range(len(batch)):
        start, end = examples.starts[batch[place]], examples.starts[batch[place] + 1]
        row = place * 256
        for index in range(start, start + (end - start & 3)):
            a = features[index] * 256
            for unit in range(256):
                units[row + unit] += weights[a + unit]
        for index in range(start + (end - start & 3), end, 4):
            a, b = features[index] * 256, features[index + 1] * 256
            c, d = features[index + 2] * 256, features[index + 3] * 256
            for unit in range(256):
                units[row + unit] += (
                    weights[a + unit] + weights[b + unit] + weights[c + unit] + weights[d + unit]
                )


def scatter(examples: Examples, batch: Any, gradient: Any, units: Any) -> None:
    """Add each board's row of `units` to the gradient of its features."""
    features = examples.features
    for place in range(len(batch)):
        row = place * 256
        for index in range(examples.starts[batch[place]], examples.starts[batch[place] + 1]):
            a = features[index] * 256
            for unit in range(256):
                gradient[a + unit] += units[row + unit]
