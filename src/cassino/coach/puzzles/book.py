"""One game's puzzles, and what a try at one does to a record, wherever that is kept."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable

from cassino.coach.puzzles.grades import Puzzle
from cassino.coach.puzzles.record import Record
from cassino.coach.puzzles.showing import PuzzleView, puzzle_view
from cassino.coach.puzzles.solving import LosingMoveError, Solving
from cassino.game.moves import Move
from cassino.text import Language, Message


class Book(ABC):
    named: Callable[[str], Puzzle]

    @abstractmethod
    def record_of(self, visitor: int | None) -> Record: ...

    @abstractmethod
    def decide(self, player: int, name: str, *, solved: bool) -> None:
        """Keep a result, unless the player has one for that puzzle."""

    def played(self, player: int, name: str, moves: Iterable[Move], language: Language) -> PuzzleView:
        solving = self.play(player, name, moves)
        failed = solving.finished and not self.record_of(player).solved.get(name)
        return puzzle_view(name, self.named(name).grade, solving, language, failed=failed)

    def play(self, player: int, name: str, moves: Iterable[Move]) -> Solving:
        """A move that no longer wins fails the puzzle, and reaching the count solves it."""
        try:
            solving = Solving(self.named(name).start, moves)
        except LosingMoveError:
            self.decide(player, name, solved=False)
            raise
        if solving.finished:
            self.decide(player, name, solved=True)
        return solving

    def reveal(self, player: int, name: str, moves: Iterable[Move]) -> tuple[Move, Message]:
        answer = self.play(player, name, moves).answer()
        self.decide(player, name, solved=False)
        return answer
