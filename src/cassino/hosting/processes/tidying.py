"""Deleting abandoned matches and idle players in the background, so that a server can be left alone."""

import logging
from contextlib import AbstractContextManager

from cassino.hosting.moments import Clock
from cassino.hosting.people.generated_names import is_generated
from cassino.hosting.processes.repeating import repeating
from cassino.store.database.transactions import Database
from cassino.store.deletion import ABANDONED_AFTER, expire_matches
from cassino.store.idle_people import IDLE_FOR, expire_people

ABANDONED_DAYS, IDLE_DAYS = ABANDONED_AFTER.days, IDLE_FOR.days

logger = logging.getLogger(__name__)


def tidying(database: Database, now: Clock, every_seconds: float = 3600) -> AbstractContextManager[None]:
    """At once too, because a server at home seldom runs for an hour."""

    def tidy(_closing: object) -> None:
        if expired := expire_matches(database, now()):
            logger.info("Abandoned matches were deleted", extra={"details": {"matches": expired}})
        if expired := expire_people(database, now(), is_generated):
            logger.info("Idle players were deleted", extra={"details": {"players": expired}})

    return repeating("tidying", tidy, every_seconds)
