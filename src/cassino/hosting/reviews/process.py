"""The process in which one review is made. It yields the processor to those that make moves."""

from contextlib import AbstractContextManager
from multiprocessing.connection import Connection

from cassino.game.record import read_record
from cassino.hosting.processes.children import ReviewProcess, piped
from cassino.hosting.reviews.budget import Coach, review_within


def reviewing(record: str, seat: int, coach: Coach, cpu_seconds: float) -> AbstractContextManager[Connection]:
    """A pipe of whole percentages, then the review or its error. The process ends with the block."""
    return piped(ReviewProcess, _work, record, seat, coach, cpu_seconds)


def _work(pipe: Connection, record: str, seat: int, coach: Coach, cpu_seconds: float) -> None:
    match = read_record(record, may_stop=True).match
    pipe.send(
        review_within(cpu_seconds, coach, match, seat, lambda done, total: pipe.send(100 * done // total))
    )
