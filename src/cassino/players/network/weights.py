"""The learned weights: gzipped 16-bit numbers, low byte first."""

import gzip
import sys
from array import array
from functools import cache
from pathlib import Path

from cassino import _compiled
from cassino.game.rules import Rules
from cassino.players.network import features, plain_features
from cassino.players.network.layers import FIRST_UNITS, LATER_WEIGHTS, Network
from cassino.players.network.wide_layers import WideNetwork

LEARNED = Path(__file__).with_name("learned")
FOR_BUILDING = ("standard", "general")
"""One network knows the standard two-seat games well; the other knows every seating and house rule.

A rule set without builds has a network of its own name.
"""


def weight_files() -> list[Path]:
    """Not the checkpoints that training leaves beside them."""
    return sorted(LEARNED.glob("*.gz"))


def features_of(network: str) -> int:
    return features.FEATURES if network in FOR_BUILDING else plain_features.FEATURES


def read_weights(path: Path, network: str) -> "array[int]":
    weights = _low_byte_first(array("h", gzip.decompress(path.read_bytes())))
    if len(weights) != (wanted := features_of(network) * FIRST_UNITS + LATER_WEIGHTS):
        raise ValueError(f"The network has {wanted} weights, not {len(weights)}.")
    return weights


def write_weights(path: Path, weights: "array[int]") -> None:
    path.write_bytes(gzip.compress(_low_byte_first(array("h", weights)).tobytes(), mtime=0))


def _low_byte_first(weights: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        weights.byteswap()
    return weights


def network_for(rules: Rules) -> Network:
    standard = rules.seats == 2 and rules.house.keys() <= {"count_out"}
    name = rules.name if not rules.builds else "standard" if standard else "general"
    return Network(_shipped(name)) if _compiled.extensions() else _interpreted(name)


@cache
def _interpreted(name: str) -> Network:
    return WideNetwork(_shipped(name))


@cache
def _shipped(name: str) -> "array[int]":
    return read_weights(LEARNED / f"{name}.gz", name)
