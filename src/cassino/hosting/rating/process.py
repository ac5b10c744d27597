"""The process in which matches are graded. It yields the processor to every other."""

import multiprocessing
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from typing import NamedTuple

from cassino.coach.rating.grading import grade_match
from cassino.game.match import Match
from cassino.game.rules import Rules
from cassino.hosting.processes.children import GradingProcess


class Played(NamedTuple):
    rules: Rules
    seed: bytes
    moves: list[str]
    seat: int
    stand_in_steps: set[int]


@contextmanager
def grading() -> Iterator[Connection]:
    """A pipe that answers each `Played` with its grade. The process ends with the block."""
    ours, theirs = multiprocessing.Pipe()
    process = GradingProcess(target=_work, args=(theirs,), daemon=True)
    with ours:
        with theirs:  # Closed here, so that the process's death ends the pipe.
            process.start()
        try:
            yield ours
        finally:
            process.kill()
            process.join()


def _work(pipe: Connection) -> None:
    while True:
        try:
            rules, seed, moves, seat, stand_in_steps = pipe.recv()
        except EOFError:
            return
        pipe.send(grade_match(Match.replay(rules, seed, moves), seat, stand_in_steps))
