"""The process in which one review is made. It yields the processor to those that make moves."""

import multiprocessing
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection

from cassino.game.record import read_record
from cassino.hosting.processes.children import ReviewProcess
from cassino.hosting.reviews.budget import Coach, review_within


@contextmanager
def reviewing(record: str, seat: int, coach: Coach, cpu_seconds: float) -> Iterator[Connection]:
    """A pipe of whole percentages, then the review or its error. The process ends with the block."""
    reading, writing = multiprocessing.Pipe(duplex=False)
    process = ReviewProcess(target=_work, args=(writing, record, seat, coach, cpu_seconds), daemon=True)
    with reading:
        with writing:  # Closed here, so that the process's death ends the pipe.
            process.start()
        try:
            yield reading
        finally:
            process.kill()
            process.join()


def _work(pipe: Connection, record: str, seat: int, coach: Coach, cpu_seconds: float) -> None:
    match = read_record(record, may_stop=True).match
    pipe.send(
        review_within(cpu_seconds, coach, match, seat, lambda done, total: pipe.send(100 * done // total))
    )
