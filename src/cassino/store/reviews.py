"""Reviews, and the queue of those still to be made. All servers on a database work from that one queue."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields, replace
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from cassino.store.database.postgres import Turn, take_turn
from cassino.store.database.transactions import Database
from cassino.store.errors import BusyError
from cassino.store.schema.reviews import reviews
from cassino.text import Message

LONGEST_QUEUE = 20
MOST_FROM_ONE_PLAYER = 3
MOST_FROM_ONE_ADDRESS = 15
TURN = timedelta(minutes=5)
"""A review goes as if it were asked for this much later, for each of its asker's that was waiting then."""
STALE_AFTER = timedelta(seconds=8)

Neighbours = Callable[[list[str]], tuple[int, int]]
"""How many of these reviews are known to be from the present asker, and from their address."""


@dataclass(frozen=True)
class StoredReview:
    id: str
    player_id: int
    match_id: str | None
    seat: int
    record: str = field(repr=False)
    created_at: datetime
    share_id: str | None = None
    attempt: int = 0
    percent: int = 0
    result: Any = None
    waiting: bool = True
    """Whether it is in the queue. One that has left it with no result was given up."""
    turn: int = 0


def _select(database: Database, *where: sa.ColumnElement[bool]) -> list[StoredReview]:
    """Newest first."""
    query = sa.select(*(reviews.c[column.name] for column in fields(StoredReview))).where(*where)
    with database.reading() as connection:
        return [StoredReview(*row) for row in connection.execute(query.order_by(reviews.c.created_at.desc()))]


def _find(database: Database, *where: sa.ColumnElement[bool]) -> StoredReview | None:
    return next(iter(_select(database, *where)), None)


def find_by_key(database: Database, key: str) -> StoredReview | None:
    """By its own id, or by that of its shared link."""
    if not key.isprintable():  # PostgreSQL would fail on a NUL, where it should find nothing.
        return None
    return _find(database, sa.or_(reviews.c.id == key, reviews.c.share_id == key))


def find_of_match(database: Database, match_id: str, seat: int) -> StoredReview | None:
    return _find(database, reviews.c.match_id == match_id, reviews.c.seat == seat)


def reviews_of(database: Database, player_id: int) -> list[StoredReview]:
    return _select(database, reviews.c.player_id == player_id)


def uploads_of(database: Database, player_id: int) -> list[StoredReview]:
    return _select(database, reviews.c.player_id == player_id, reviews.c.match_id.is_(None))


def share(database: Database, review_id: str, offered: str) -> str | None:
    """The id of the review's link: `offered`, unless it has one. None if the review has just been deleted."""
    sharing = reviews.update().values(share_id=sa.func.coalesce(reviews.c.share_id, offered))
    with database.writing() as connection:
        connection.execute(sharing.where(reviews.c.id == review_id))
        return connection.scalars(sa.select(reviews.c.share_id).where(reviews.c.id == review_id)).first()


def unshare(database: Database, review_id: str) -> None:
    with database.writing() as connection:
        connection.execute(reviews.update().where(reviews.c.id == review_id).values(share_id=None))


def delete_review(database: Database, review_id: str) -> None:
    with database.writing() as connection:
        connection.execute(reviews.delete().where(reviews.c.id == review_id))


def enqueue(database: Database, review: StoredReview, neighbours: Neighbours = lambda _ids: (0, 0)) -> None:
    """Nothing is added if another request has just added the same review, or deleted its match."""
    with suppress(IntegrityError), database.writing() as connection:
        take_turn(connection, Turn.REVIEW_QUEUE)
        connection.execute(reviews.insert(), asdict(review))
        _take_place(connection, review, neighbours)


def _take_place(connection: sa.Connection, added: StoredReview, neighbours: Neighbours) -> None:
    """Uploads and played matches are bounded apart, so that uploads can't crowd a match out."""
    alike = reviews.c.match_id.is_not(None) if added.match_id else reviews.c.match_id.is_(None)
    queue = connection.execute(
        sa.select(reviews.c.id, reviews.c.player_id).where(reviews.c.waiting, alike)
    ).all()
    # A client that keeps no cookie is a new player each time, but one asker.
    by_asker, by_address = neighbours([job.id for job in queue])
    own = max(by_asker, sum(job.player_id == added.player_id for job in queue))
    if own > MOST_FROM_ONE_PLAYER:
        raise BusyError(Message("Your other reviews are still being made. Try again in a moment."))
    if by_address > MOST_FROM_ONE_ADDRESS or len(queue) > LONGEST_QUEUE:
        raise BusyError(Message("The coach has many reviews to make just now. Try again in a moment."))
    connection.execute(reviews.update().where(reviews.c.id == added.id).values(turn=own - 1))


def claim(database: Database, now: datetime, *, uploads: bool = True) -> StoredReview | None:
    """Take a job that nobody holds, or whose holder has fallen silent: played matches first, then in turn."""
    free = sa.or_(reviews.c.heard_at.is_(None), reviews.c.heard_at < now - STALE_AFTER)
    jobs = _select(database, reviews.c.waiting, free)
    for job in sorted(jobs, key=lambda job: (job.match_id is None, job.created_at + job.turn * TURN)):
        if (uploads or job.match_id) and _update(
            database, job, attempt=job.attempt + 1, heard_at=now, percent=0
        ):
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


def revive(database: Database, job: StoredReview, neighbours: Neighbours) -> None:
    """Put a job that has left the queue back in it, with no result."""
    ended = reviews.update().where(reviews.c.id == job.id, ~reviews.c.waiting).values(result=None)
    with database.writing() as connection:
        take_turn(connection, Turn.REVIEW_QUEUE)
        if connection.execute(ended.values(waiting=True, attempt=0, percent=0, heard_at=None)).rowcount:
            _take_place(connection, job, neighbours)


def _update(database: Database, job: StoredReview, /, **values: object) -> bool:
    """Changes nothing unless the job is still at the attempt that the caller knows."""
    still_held = reviews.update().where(reviews.c.id == job.id, reviews.c.attempt == job.attempt)
    with database.writing() as connection:
        return connection.execute(still_held.values(values)).rowcount == 1
