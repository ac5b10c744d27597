"""Numbers that the features look up."""

from array import array
from bisect import bisect_right
from math import comb

from cassino.game.rules import Rules

MOST_ACTIVE = 128
PHASES = 8
SURE = 1024  # Chances are in 1024ths.

# The 35 ways that a rank's cards can lie on the table, in the hand and unseen.
_SPLITS = [(t, h, u) for t in range(5) for h in range(5) for u in range(5)]
SPLIT_CLASS = array("q", [sum(sum(earlier) <= 4 for earlier in _SPLITS[:index]) for index in range(125)])

# The chance that a hand has none of some unseen cards: by hand size, unseen cards, and those.
MISSES = array(
    "q",
    [
        SURE * comb(unseen - some, size) // comb(unseen, size) if max(size, some) <= unseen else 0
        for size in range(11)
        for unseen in range(53)
        for some in range(54)
    ],
)


def classes(bounds: list[int]) -> "array[int]":
    """How many of the bounds a number has reached, by its 32nds."""
    return array("q", [bisect_right(bounds, 32 * step) for step in range(256)])


def hand_sizes(rules: Rules) -> list[int]:
    """How many cards the seat to play holds, by the number of moves made."""
    turns = rules.plays // rules.seats
    if rules.draw:
        sizes = [min(rules.deal_sizes[0], turns - turn) for turn in range(turns)]
    else:
        sizes = [left for size in rules.deal_sizes for left in range(size, 0, -1)]
    return [sizes[ply // rules.seats] if ply < rules.plays else 0 for ply in range(56)]
