"""The process in which one review is made. It yields the processor to those that make moves."""

import multiprocessing
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection

from cassino.coach.review import Review
from cassino.game.match import Match
from cassino.game.record import read_record
from cassino.hosting.processes import ReviewProcess

Coach = Callable[[Match, int, Callable[[int, int], object]], Review]
"""Makes a review. It is sent to another process, so it must be a module's function or a partial of one."""


@contextmanager
def reviewing(record: str, seat: int, coach: Coach) -> Iterator[Connection]:
    """A pipe that gives whole percentages and then the review. The process ends with the block."""
    reading, writing = multiprocessing.Pipe(duplex=False)
    process = ReviewProcess(target=_work, args=(writing, record, seat, coach), daemon=True)
    with reading:
        with writing:  # Closed here, so that the process's death ends the pipe.
            process.start()
        try:
            yield reading
        finally:
            process.kill()
            process.join()


def _work(pipe: Connection, record: str, seat: int, coach: Coach) -> None:
    match = read_record(record).match
    pipe.send(coach(match, seat, lambda done, total: pipe.send(100 * done // total)))
