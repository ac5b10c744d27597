"""Deleting abandoned matches in the background, so that a server can be left alone."""

import logging
from contextlib import AbstractContextManager

from cassino.hosting.moments import Clock
from cassino.hosting.processes.repeating import repeating
from cassino.store.database.transactions import Database
from cassino.store.deletion import expire_matches

logger = logging.getLogger(__name__)


def tidying(database: Database, now: Clock, every_seconds: float = 3600) -> AbstractContextManager[None]:
    """At once too, because a server at home seldom runs for an hour."""

    def tidy(_closing: object) -> None:
        if expired := expire_matches(database, now()):
            logger.info("Abandoned matches were deleted", extra={"details": {"matches": expired}})

    return repeating("tidying", tidy, every_seconds)
