"""Long work in short transactions, so that others can write in between."""

import time
from collections.abc import Callable

import sqlalchemy as sa

from cassino.store.database.transactions import Database

BATCH_SECONDS = 0.02
FIRST_BATCH = 4
LARGEST_BATCH = 500


def in_batches(database: Database, work: Callable[[sa.Connection, int], int]) -> None:
    """Call `work` with a limit, until it says that it found fewer rows than that.

    One row may bring thousands with it, so the limit follows how long the work takes.
    """
    limit = FIRST_BATCH
    while True:
        with database.writing() as connection:
            began = time.monotonic()
            found = work(connection, limit)
            seconds = time.monotonic() - began
        if found < limit:
            return
        limit = min(2 * limit, LARGEST_BATCH) if seconds < BATCH_SECONDS else max(limit // 2, 1)
        time.sleep(seconds)  # Neither a lock nor SQLite would hand over to whoever has waited.
