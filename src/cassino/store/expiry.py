"""Deleting what has been abandoned."""

from datetime import datetime, timedelta

import sqlalchemy as sa

from cassino.store.database.transactions import Database
from cassino.store.schema.matches import matches, moves

ABANDONED_AFTER = timedelta(days=30)
BATCH = 100


def expire_matches(database: Database, now: datetime) -> int:
    """Delete unfinished matches with no move for 30 days, and count them. Any server may, at any time."""
    cutoff = now - ABANDONED_AFTER
    abandoned = sa.and_(
        matches.c.finished_at.is_(None),
        matches.c.created_at <= cutoff,
        sa.func.coalesce(matches.c.started_at, matches.c.created_at) <= cutoff,
        ~sa.exists().where(moves.c.match_id == matches.c.id, moves.c.played_at > cutoff),
    )
    batch = sa.select(matches.c.id).where(abandoned).limit(BATCH).with_for_update(skip_locked=True)
    expired = 0
    while True:
        with database.writing() as connection:
            found = connection.scalars(batch).all()
            # Asked again, since a move may have been committed just before the lock was taken.
            expired += connection.execute(matches.delete().where(matches.c.id.in_(found), abandoned)).rowcount
        if len(found) < BATCH:
            return expired
