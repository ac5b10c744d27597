"""Split chosen cards into their sets."""

from collections.abc import Sequence
from functools import lru_cache

from cassino.game import bits
from cassino.game.cards import HIGH_ACE
from cassino.game.sums.packing import Packer
from cassino.game.sums.shapes import MOST_OF_A_VALUE

_EVEN_LOSSES = [list(range(MOST_OF_A_VALUE + 1))] * (HIGH_ACE + 1)


def split(values: Sequence[int], total: int) -> tuple[tuple[int, ...], ...] | None:
    """The values in sets that each add up to `total`, the longest set first; None if there is no way."""
    if sum(values) % total or not all(0 < value <= total for value in values):
        return None
    return _split(sum(map(bits.unit, values)), total)


@lru_cache(maxsize=4096)
def _split(counts: int, total: int) -> tuple[tuple[int, ...], ...] | None:
    shapes = Packer(total, _EVEN_LOSSES).pack(counts)
    if sum(shapes) != counts:
        return None
    return tuple(sorted(map(_values_in, shapes), key=len, reverse=True))


def _values_in(shape: int) -> tuple[int, ...]:
    return tuple(value for value in range(HIGH_ACE, 0, -1) for _ in range(shape // bits.unit(value) & 7))
