"""Puzzles, and each player's record in them. Finding one is long thinking, so what is found is kept."""

import threading

from cachetools import LRUCache, cached

from cassino.coach.puzzles.book import Book
from cassino.coach.puzzles.grades import Puzzle, graded_puzzle
from cassino.coach.puzzles.record import Record
from cassino.hosting.errors import BusyError
from cassino.hosting.games import FIRST_GAME, Game
from cassino.hosting.moments import Clock
from cassino.hosting.processes.thinking import Thinker
from cassino.store.database.transactions import Database
from cassino.store.puzzles import PuzzleResult, add_puzzle_result, puzzle_results_of
from cassino.text import Message

MOST_KEPT = 512


class Puzzles(Book):
    """Those of one game."""

    def __init__(self, game: Game, thinker: Thinker, database: Database, now: Clock) -> None:
        self._game, self._thinker, self._database, self._now = game, thinker, database, now
        # A result is stored under the puzzle's name, after that of any game but the first: `12`, `scopa/12`.
        self._folder = "" if game is FIRST_GAME else f"{game.key}/"
        self.named = cached(LRUCache(MOST_KEPT), lock=threading.Lock())(self._found)

    def record_of(self, visitor: int | None) -> Record:
        results = []
        for result in puzzle_results_of(self._database, visitor) if visitor else []:
            name = result.name.rpartition("/")[2]
            if result.name == self._folder + name:
                results.append(result._replace(name=name))
        return Record(results)

    def decide(self, player: int, name: str, *, solved: bool) -> None:
        result = PuzzleResult(self._folder + name, self.named(name).grade, solved, self._now())
        add_puzzle_result(self._database, player, result)

    def _found(self, name: str) -> Puzzle:
        try:
            return self._thinker.run(graded_puzzle, name, self._game.rules)
        except BusyError as error:
            raise BusyError(
                Message("The computer is too busy to set this puzzle. Try again in a moment.")
            ) from error
