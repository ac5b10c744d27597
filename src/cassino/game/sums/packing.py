"""Pack values into sets of a total, leaving out as little as possible. Quick on any table."""

from cassino.game import bits
from cassino.game.sums.shapes import SHAPES_OF, largest_value


class Packer:
    """`losses[value][n]` is the cost of leaving n cards of that value out of every set."""

    def __init__(self, total: int, losses: list[list[int]]) -> None:
        self.losses = losses
        self.shapes_led_by: list[list[int]] = [[] for _ in losses]
        for shape in SHAPES_OF[total]:
            self.shapes_led_by[largest_value(shape)].append(shape)
        self.least_loss = {0: 0}
        self.next_shape: dict[int, int] = {}

    def pack(self, counts: int) -> list[int]:
        """The shapes of the best sets."""
        self._solve(counts, len(self.losses) - 1)
        shapes = []
        while counts:
            shape = self.next_shape[counts]
            if shape:
                shapes.append(shape)
                counts -= shape
            else:
                counts &= bits.unit(largest_value(counts)) - 1
        return shapes

    def _solve(self, counts: int, value: int) -> int:
        """Either a card of the largest value leads a set, or all that are left of that value stay out."""
        known = self.least_loss.get(counts)
        if known is not None:
            return known
        while counts < bits.unit(value):
            value -= 1
        best = bits.bit(62)
        best_shape = 0
        for shape in self.shapes_led_by[value]:
            if best and not bits.excess(shape, counts):
                loss = self._solve(counts - shape, value)
                if loss < best:
                    best = loss
                    best_shape = shape
        loss = self.losses[value][counts // bits.unit(value)]
        if loss < best:
            loss += self._solve(counts & (bits.unit(value) - 1), value)
            if loss < best:
                best = loss
                best_shape = 0
        self.least_loss[counts] = best
        self.next_shape[counts] = best_shape
        return best
