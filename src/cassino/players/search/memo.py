"""A small table of numbers under keys of two numbers. A new key pushes out the one in its place."""

from cassino.game.sums.shapes import zeros


class Memo:
    def __init__(self) -> None:
        self.cells = zeros(5 * 4093)  # Each key, and then three numbers.
        self.known = False

    def find(self, first: int, second: int) -> int:
        """Where its numbers are in `cells`, yet to be written unless `known`. `first` is never 0."""
        at = 5 * ((first % 4093 * 1777 + second) % 4093)
        self.known = self.cells[at] == first and self.cells[at + 1] == second
        self.cells[at], self.cells[at + 1] = first, second
        return at + 2
