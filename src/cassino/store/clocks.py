"""The matches that are being played against a clock."""

from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from cassino.store.database.transactions import Database
from cassino.store.matches import LAST_MOVED_AT, revising
from cassino.store.schema.matches import matches

CLOCKED = (matches.c.clock.is_not(None), matches.c.finished_at.is_(None), matches.c.started_at.is_not(None))
_ALL_CLOCKED = sa.select(
    matches.c.id, matches.c.revision, matches.c.clock, matches.c.started_at, LAST_MOVED_AT
).where(*CLOCKED)


class Clocked(NamedTuple):
    """It differs after any change to the match."""

    match_id: str
    revision: int
    seconds: int
    started_at: datetime
    moved_at: datetime | None


def clocked_matches(database: Database) -> list[Clocked]:
    return [Clocked._make(row) for row in database.look_up(_ALL_CLOCKED, {})]


def restart_turns(database: Database, now: datetime) -> list[str]:
    """Give whoever is to move in each its whole time again, and return the matches' ids."""
    locking = sa.select(matches.c.id).where(*CLOCKED).order_by(matches.c.id).with_for_update()
    with database.writing() as connection:
        ids = list(connection.scalars(locking))
        connection.execute(revising(matches.c.id.in_(ids)).values(turn_restarted_at=now))
    return ids
