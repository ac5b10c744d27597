"""The process in which matches are graded. It yields the processor to every other."""

from contextlib import AbstractContextManager
from multiprocessing.connection import Connection
from typing import NamedTuple

from cassino.coach.rating.grading import grade_match
from cassino.game.match import Match
from cassino.game.rules import Rules
from cassino.hosting.processes.children import GradingProcess, piped


class Played(NamedTuple):
    rules: Rules
    seed: bytes
    moves: list[str]
    seat: int
    stand_in_steps: set[int]


def grading() -> AbstractContextManager[Connection]:
    """A pipe that answers each `Played` with its grade. The process ends with the block."""
    return piped(GradingProcess, _work)


def _work(pipe: Connection) -> None:
    while True:
        try:
            rules, seed, moves, seat, stand_in_steps = pipe.recv()
        except EOFError:
            return
        pipe.send(grade_match(Match.replay(rules, seed, moves), seat, stand_in_steps))
