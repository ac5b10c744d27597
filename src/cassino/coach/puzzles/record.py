"""A player's record in one game's puzzles."""

from collections.abc import Callable, Sequence
from itertools import chain, groupby, takewhile
from typing import Protocol

from cassino.coach.puzzles.grades import Puzzle
from cassino.coach.puzzles.kinds import Grade
from cassino.coach.puzzles.names import LAST_NUMBER


class Result(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def grade(self) -> str: ...
    @property
    def solved(self) -> bool: ...


class Record:
    def __init__(self, results: Sequence[Result]) -> None:
        """`results` are oldest first."""
        self.results = results
        self.solved = {result.name: result.solved for result in results}
        outcomes = list(self.solved.values())
        self.streak = sum(takewhile(bool, reversed(outcomes)))
        self.best_streak = max((sum(run) for _, run in groupby(outcomes)), default=0)

    def untried(self, first: int, grade: Grade | None, named: Callable[[str], Puzzle]) -> int:
        """The first number from `first` on whose puzzle is new to the player, and of any grade asked for."""
        return next(
            number
            for number in chain(range(first, LAST_NUMBER + 1), range(1, first))
            if str(number) not in self.solved and (grade is None or named(str(number)).grade == grade)
        )
