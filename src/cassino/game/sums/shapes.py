"""The shapes that a set can have: every way to write a total as a sum of values, as counts (see `bits`)."""

from array import array
from collections.abc import Iterator
from itertools import accumulate, chain, pairwise

from cassino.game.cards import HIGH_ACE, HIGHEST_TOTAL

MOST_OF_A_VALUE = 5  # Four cards, and a build where builds may be part of a sum.
BORROW_GUARDS = 0x88888888888888


def _shapes(total: int, largest: int) -> Iterator[int]:
    if total == 0:
        yield 0
    elif largest:
        for copies in range(min(total // largest, MOST_OF_A_VALUE), -1, -1):
            for rest in _shapes(total - copies * largest, largest - 1):
                yield rest + (copies << 4 * (largest - 1))


def largest_value(counts: int) -> int:
    return (counts.bit_length() + 3) // 4


def zeros(length: int) -> "array[int]":
    """A buffer of 64-bit numbers that compiled code can read directly."""
    return array("q", [0]) * length


SHAPES_OF = [list(_shapes(total, min(total, HIGH_ACE))) for total in range(HIGHEST_TOTAL + 1)]

# The same, flat: the shapes of N run from FIRST_SHAPE[N] to FIRST_SHAPE[N + 1].
SHAPES = array("q", [shape for shapes in SHAPES_OF for shape in shapes])
FIRST_SHAPE = array("q", accumulate(map(len, SHAPES_OF), initial=0))

# Each total's shapes again, in groups that fit the bits of one number: N's run from FIRST_GROUP[N].
_GROUP_SIZE = 62
_GROUPS_OF = [
    [range(start, min(start + _GROUP_SIZE, end)) for start in range(first, end, _GROUP_SIZE)]
    for first, end in pairwise(FIRST_SHAPE)
]
FIRST_GROUP = array("q", accumulate(map(len, _GROUPS_OF), initial=0))
GROUP_START = array("q", [group.start for group in chain(*_GROUPS_OF)])


def _needing_at_most(group: range, value: int) -> Iterator[int]:
    needing = [0] * 8
    for place, index in enumerate(group):
        needing[SHAPES[index] >> 4 * (value - 1) & 7] |= 1 << place
    return accumulate(needing)


# By group, value and count: a bit for each shape that needs no more cards of that value than so many.
FITTING = array("q")
for _group in chain(*_GROUPS_OF):
    for _value in range(1, HIGH_ACE + 1):
        FITTING.extend(_needing_at_most(_group, _value))
