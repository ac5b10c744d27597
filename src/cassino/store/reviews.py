"""Finding, sharing and deleting reviews."""

from dataclasses import dataclass, field, fields
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from cassino.store.database.transactions import Database
from cassino.store.schema.reviews import reviews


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


def select_reviews(connection: sa.Connection, *where: sa.ColumnElement[bool]) -> list[StoredReview]:
    """Newest first."""
    query = sa.select(*(reviews.c[column.name] for column in fields(StoredReview))).where(*where)
    return [StoredReview(*row) for row in connection.execute(query.order_by(reviews.c.created_at.desc()))]


def _find(database: Database, *where: sa.ColumnElement[bool]) -> StoredReview | None:
    with database.reading() as connection:
        return next(iter(select_reviews(connection, *where)), None)


def find_by_key(database: Database, key: str) -> StoredReview | None:
    """By its own id, or by that of its shared link."""
    if not key.isprintable():  # PostgreSQL would fail on a NUL, where it should find nothing.
        return None
    return _find(database, sa.or_(reviews.c.id == key, reviews.c.share_id == key))


def find_of_match(database: Database, match_id: str, seat: int) -> StoredReview | None:
    return _find(database, reviews.c.match_id == match_id, reviews.c.seat == seat)


def reviews_of(database: Database, player_id: int) -> list[StoredReview]:
    with database.reading() as connection:
        return select_reviews(connection, reviews.c.player_id == player_id)


def uploads_of(database: Database, player_id: int) -> list[StoredReview]:
    with database.reading() as connection:
        return select_reviews(connection, reviews.c.player_id == player_id, reviews.c.match_id.is_(None))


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


def forget_reviews(connection: sa.Connection, player_id: int) -> None:
    connection.execute(reviews.delete().where(reviews.c.player_id == player_id))
