"""Deleting abandoned matches in the background, so that a server can be left alone."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from cassino.hosting.moments import Clock
from cassino.store.database.transactions import Database
from cassino.store.deletion import expire_matches

logger = logging.getLogger(__name__)


@contextmanager
def tidying(database: Database, now: Clock, every_seconds: float = 3600) -> Iterator[None]:
    """At once too, because a server at home seldom runs for an hour."""
    closing = threading.Event()

    def tidy() -> None:
        while True:
            try:
                if expired := expire_matches(database, now()):
                    logger.info("Abandoned matches were deleted", extra={"details": {"matches": expired}})
            except Exception:
                logger.exception("Abandoned matches could not be deleted, and will be later")
            if closing.wait(every_seconds):
                return

    thread = threading.Thread(target=tidy, name="tidying", daemon=True)
    thread.start()
    try:
        yield
    finally:
        closing.set()
        thread.join()
