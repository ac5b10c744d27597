"""Puzzles, and each player's record in them. Finding one is long thinking, so what is found is kept."""

import threading
from collections.abc import Iterable
from itertools import chain, groupby, takewhile

from cachetools import LRUCache, cached

from cassino.coach.puzzles.grades import Grade, Puzzle, graded_puzzle
from cassino.coach.puzzles.solving import LosingMoveError, Solving
from cassino.game.moves import Move
from cassino.hosting.errors import BusyError
from cassino.hosting.moments import Clock
from cassino.hosting.processes.thinking import Thinker
from cassino.store.database.transactions import Database
from cassino.store.puzzles import PuzzleResult, add_puzzle_result, puzzle_results_of
from cassino.text import Message

MOST_KEPT = 512
LAST_NUMBER = 999_999_999


class Record:
    def __init__(self, results: list[PuzzleResult]) -> None:
        """`results` are oldest first."""
        self.results = results
        self.solved = {result.name: result.solved for result in results}
        outcomes = list(self.solved.values())
        self.streak = sum(takewhile(bool, reversed(outcomes)))
        self.best_streak = max((sum(run) for _, run in groupby(outcomes)), default=0)


class Puzzles:
    def __init__(self, thinker: Thinker, database: Database, now: Clock) -> None:
        self._thinker, self._database, self._now = thinker, database, now
        self.named = cached(LRUCache(MOST_KEPT), lock=threading.Lock())(self._found)

    def record_of(self, visitor: int | None) -> Record:
        return Record(puzzle_results_of(self._database, visitor) if visitor else [])

    def untried(self, visitor: int | None, first: int, grade: Grade | None) -> int:
        """The first number from `first` on whose puzzle is new to the visitor, and of any grade asked for."""
        tried = self.record_of(visitor).solved
        return next(
            number
            for number in chain(range(first, LAST_NUMBER + 1), range(1, first))
            if str(number) not in tried and (grade is None or self.named(str(number)).grade == grade)
        )

    def play(self, player: int, name: str, moves: Iterable[Move]) -> Solving:
        """A move that no longer wins fails the puzzle, and reaching the count solves it."""
        try:
            solving = Solving(self.named(name).start, moves)
        except LosingMoveError:
            self._decide(player, name, solved=False)
            raise
        if solving.finished:
            self._decide(player, name, solved=True)
        return solving

    def reveal(self, player: int, name: str, moves: Iterable[Move]) -> tuple[Move, Message]:
        answer = self.play(player, name, moves).answer()
        self._decide(player, name, solved=False)
        return answer

    def _decide(self, player: int, name: str, *, solved: bool) -> None:
        add_puzzle_result(
            self._database, player, PuzzleResult(name, self.named(name).grade, solved, self._now())
        )

    def _found(self, name: str) -> Puzzle:
        try:
            return self._thinker.run(graded_puzzle, name)
        except BusyError as error:
            raise BusyError(
                Message("The computer is too busy to set this puzzle. Try again in a moment.")
            ) from error
