"""Puzzles that are found in the browser, with a record that stays there."""

from functools import lru_cache
from typing import NamedTuple

from cassino.coach.puzzles.book import Book
from cassino.coach.puzzles.grades import graded_puzzle
from cassino.coach.puzzles.record import Record
from cassino.offline.shelf import Shelf

_found = lru_cache(maxsize=64)(graded_puzzle)


class _Result(NamedTuple):
    name: str
    grade: str
    solved: bool


class KeptPuzzles(Book):
    def __init__(self, shelf: Shelf, rule_set: str) -> None:
        self._shelf, self._key = shelf, f"puzzles.{rule_set}"
        self.named = lambda name: _found(name, rule_set)

    def record_of(self, visitor: int | None) -> Record:
        return Record([_Result(*result) for result in self._shelf.get(self._key, [])])

    def decide(self, player: int, name: str, *, solved: bool) -> None:
        record = self.record_of(player)
        if name not in record.solved:
            self._shelf.put(self._key, [*record.results, _Result(name, self.named(name).grade, solved)])
