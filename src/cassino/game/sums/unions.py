"""List every choice of values that splits into sets of a total."""

from cassino.game import bits
from cassino.game.sums.shapes import (
    BORROW_GUARDS,
    FIRST_GROUP,
    FITTING,
    GROUP_START,
    SHAPES,
    SHAPES_OF,
    zeros,
)


class Unions:
    """Finds unions of sets, on counts, so that cards of one rank are never told apart."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.size = 0
        self.overflowed = False
        self.unused = zeros(capacity)  # What each union leaves on the table.
        self.fitting = zeros(max(map(len, SHAPES_OF)))
        self.fitting_size = 0
        # A hash set of `unused`, emptied by moving on to a new stamp.
        self.slots = 210 * (capacity // 64 + 1) + 1
        self.keys = zeros(self.slots)
        self.stamps = zeros(self.slots)
        self.stamp = 0

    def find(self, counts: int, required: int, total: int) -> int:
        """Find the parts of `counts` that split into sets of `total` once `required` is added to them.

        With nothing required, the first is the empty part. Past the capacity, the last is a large one.
        """
        self.size = 0
        self.overflowed = False
        self.stamp += 1
        self._list_fitting(counts + required, total)
        self._cover(counts + required, required)
        for index in range(self.fitting_size):
            shape = self.fitting[index]
            union = 0
            while union < self.size and not self.overflowed:
                if _fits(shape, self.unused[union]):
                    self._keep(self.unused[union] - shape)
                union += 1
        if self.overflowed:
            self._enlarge_last()
        return self.size

    def _list_fitting(self, counts: int, total: int) -> None:
        self.fitting_size = 0
        for group in range(FIRST_GROUP[total], FIRST_GROUP[total + 1]):
            shapes = -1
            for place in range(min(total, 14)):
                shapes &= FITTING[(group * 14 + place) * 8 + (counts >> 4 * place & 7)]
            while shapes:
                self.fitting[self.fitting_size] = SHAPES[GROUP_START[group] + bits.lowest(shapes)]
                self.fitting_size += 1
                shapes &= shapes - 1

    def _cover(self, unused: int, required: int) -> None:
        if not required:
            self._keep(unused)
            return
        needed = bits.bit(bits.lowest(required) & ~3) * 7
        for index in range(self.fitting_size):
            shape = self.fitting[index]
            if shape & needed and _fits(shape, unused) and not self.overflowed:
                self._cover(unused - shape, bits.excess(required, shape))

    def _keep(self, unused: int) -> None:
        slot = unused % self.slots
        while self.stamps[slot] == self.stamp:
            if self.keys[slot] == unused:
                return
            slot = slot + 1 if slot + 1 < self.slots else 0
        if self.size == self.capacity:
            self.overflowed = True
            return
        self.stamps[slot] = self.stamp
        self.keys[slot] = unused
        self.unused[self.size] = unused
        self.size += 1

    def _enlarge_last(self) -> None:
        last = self.size - 1
        for index in range(self.fitting_size):
            while _fits(self.fitting[index], self.unused[last]):
                self.unused[last] -= self.fitting[index]


def _fits(shape: int, counts: int) -> bool:
    return ((counts | BORROW_GUARDS) - shape) & BORROW_GUARDS == BORROW_GUARDS
