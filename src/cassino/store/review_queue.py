"""The reviews that are waiting to be made. All servers on a database work from this one queue."""

from contextlib import suppress
from dataclasses import asdict, replace
from datetime import datetime, timedelta

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from cassino.store.database.postgres import Turn, take_turn
from cassino.store.database.transactions import Database
from cassino.store.reviews import StoredReview, select_reviews
from cassino.store.schema.reviews import reviews

LONGEST_QUEUE = 20
MOST_FROM_ONE_PLAYER = 3
STALE_AFTER = timedelta(seconds=8)


class QueueFullError(Exception):
    """The message is for a player."""


def enqueue(database: Database, review: StoredReview) -> None:
    """Nothing is added if another request has just added the same review, or deleted its match."""
    with suppress(IntegrityError), database.writing() as connection:
        take_turn(connection, Turn.REVIEW_QUEUE)
        connection.execute(reviews.insert(), asdict(review))
        _require_room(connection, review)


def _require_room(connection: sa.Connection, added: StoredReview) -> None:
    """Uploads and played matches are bounded apart, so that uploads can't crowd a match out."""
    alike = reviews.c.match_id.is_not(None) if added.match_id else reviews.c.match_id.is_(None)
    askers = connection.scalars(sa.select(reviews.c.player_id).where(reviews.c.waiting, alike)).all()
    if askers.count(added.player_id) > MOST_FROM_ONE_PLAYER:
        raise QueueFullError("Your other reviews are still being made. Try again in a moment.")
    if len(askers) > LONGEST_QUEUE:
        raise QueueFullError("The coach has many reviews to make just now. Try again in a moment.")


def claim(database: Database, now: datetime) -> StoredReview | None:
    """Take a job that nobody holds, or whose holder has fallen silent: played matches first, oldest first."""
    free = sa.or_(reviews.c.heard_at.is_(None), reviews.c.heard_at < now - STALE_AFTER)
    with database.reading() as connection:
        jobs = select_reviews(connection, reviews.c.waiting, free)
    for job in sorted(jobs, key=lambda job: (job.match_id is None, job.created_at)):
        if _update(database, job, attempt=job.attempt + 1, heard_at=now, percent=0):
            return replace(job, attempt=job.attempt + 1)
    return None


def report(database: Database, job: StoredReview, percent: int, now: datetime) -> bool:
    """False if the job has been deleted or taken over."""
    return _update(database, job, percent=percent, heard_at=now)


def release(database: Database, job: StoredReview) -> None:
    _update(database, job, heard_at=None)


def finish(database: Database, job: StoredReview, result: object) -> None:
    _update(database, job, result=result, percent=100, waiting=False)


def give_up(database: Database, job: StoredReview) -> None:
    _update(database, job, waiting=False)


def revive(database: Database, job: StoredReview) -> None:
    """Put a job that was given up back in the queue."""
    given_up = reviews.update().where(reviews.c.id == job.id, ~reviews.c.waiting, reviews.c.result.is_(None))
    with database.writing() as connection:
        take_turn(connection, Turn.REVIEW_QUEUE)
        if connection.execute(given_up.values(waiting=True, attempt=0, percent=0, heard_at=None)).rowcount:
            _require_room(connection, job)


def _update(database: Database, job: StoredReview, /, **values: object) -> bool:
    """Changes nothing unless the job is still at the attempt that the caller knows."""
    still_held = reviews.update().where(reviews.c.id == job.id, reviews.c.attempt == job.attempt)
    with database.writing() as connection:
        return connection.execute(still_held.values(values)).rowcount == 1
