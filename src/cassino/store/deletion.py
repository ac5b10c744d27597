"""Deleting abandoned matches, and a person's data."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from functools import partial
from typing import Any

import sqlalchemy as sa

from cassino.store.batches import in_batches
from cassino.store.challenges import forget_challenges
from cassino.store.clubs import forget_clubs
from cassino.store.daily import forget_dailies
from cassino.store.database.transactions import Database
from cassino.store.friends import locking_matches_of
from cassino.store.matches import revising
from cassino.store.people import forget_link, lock_person
from cassino.store.schema.matches import deals_begun, matches, moves, seats
from cassino.store.schema.mistakes import mistake_progress
from cassino.store.schema.people import people
from cassino.store.schema.puzzles import puzzle_results
from cassino.store.schema.rating import graded_errors, grades
from cassino.store.schema.reviews import reviews
from cassino.store.stored import LIVE_MODES

ABANDONED_AFTER = timedelta(days=30)

Step = Callable[[sa.Connection, int, int | None], int]
"""Deletes something of a player's, up to any limit, and says how many it found."""


def expire_matches(database: Database, now: datetime) -> int:
    """Delete unfinished matches with no move for 30 days, and count them. Any server may, at any time."""
    cutoff = now - ABANDONED_AFTER
    abandoned = sa.and_(
        matches.c.finished_at.is_(None),
        matches.c.created_at <= cutoff,
        sa.func.coalesce(matches.c.started_at, matches.c.created_at) <= cutoff,
        ~sa.exists().where(moves.c.match_id == matches.c.id, moves.c.played_at > cutoff),
    )
    locking = sa.select(matches.c.id).where(abandoned).with_for_update(skip_locked=True)
    expired = 0

    def expire(connection: sa.Connection, limit: int) -> int:
        nonlocal expired
        found = connection.scalars(locking.limit(limit)).all()
        # Asked again, since a move may have been committed just before the lock was taken.
        expired += connection.execute(matches.delete().where(matches.c.id.in_(found), abandoned)).rowcount
        return len(found)

    in_batches(database, expire)
    return expired


def forget_person(
    database: Database, player_id: int, new_name: str, now: datetime, last_closed: date
) -> list[str]:
    """Delete a player's name and matches, and return the ids of those that others still have.

    The bulk goes in batches, each of which leaves all else whole. The name goes last, so a player whose
    server died half-way sees that it did, and asks again. Their tokens stay, or they could attempt today's
    daily again.
    """
    left: list[str] = []
    steps: list[Step] = [
        partial(_delete_rows, reviews.c.id),
        partial(_forget_matches, left),
        forget_challenges,
        partial(_delete_rows, puzzle_results.c.name, order=puzzle_results.c.place.desc()),
        partial(_delete_rows, deals_begun.c.seed),
    ]

    def take(step: Step, connection: sa.Connection, limit: int) -> int:
        lock_person(connection, player_id)
        return step(connection, player_id, limit)

    for step in steps:
        in_batches(database, partial(take, step))
    with database.writing() as connection:
        lock_person(connection, player_id)
        connection.execute(locking_matches_of(player_id))
        forget_link(connection, player_id)
        for step in steps:  # For whatever they have added meanwhile.
            step(connection, player_id, None)
        # While their scores are there, so that a week which they won does not go to the runner-up.
        forget_clubs(connection, player_id, last_closed)
        # After the matches, so that none can end meanwhile and leave its score on a board.
        forget_dailies(connection, player_id, last_closed)
        afresh = {"name": new_name, "created_at": now}
        connection.execute(people.update().where(people.c.id == player_id).values(afresh))
    return left


def _delete_rows(
    key: sa.Column[Any],
    connection: sa.Connection,
    player_id: int,
    limit: int | None,
    order: sa.ColumnElement[Any] | None = None,
) -> int:
    own = key.table.c.player_id == player_id
    found = connection.scalars(sa.select(key).where(own).order_by(order).limit(limit)).all()
    connection.execute(key.table.delete().where(own, key.in_(found)))
    return len(found)


def _forget_matches(left: list[str], connection: sa.Connection, player_id: int, limit: int | None) -> int:
    """Adds to `left` those that are other people's too, and so only lose this player."""
    seated = sa.select(seats.c.match_id).where(seats.c.player_id == player_id).order_by(seats.c.match_id)
    found = connection.scalars(seated.limit(limit)).all()
    these = matches.c.id.in_(found)
    # Or two friends who did this at once would each leave their match to the other.
    connection.execute(sa.select(matches.c.id).where(these).order_by(matches.c.id).with_for_update())
    forget_challenges(connection, player_id, of_matches=found)
    for table in (graded_errors, grades, mistake_progress):
        connection.execute(table.delete().where(table.c.player_id == player_id, table.c.match_id.in_(found)))
    shared = sa.exists().where(seats.c.match_id == matches.c.id, seats.c.player_id != player_id)
    connection.execute(matches.delete().where(these, ~shared))
    connection.execute(revising(these, matches.c.mode.in_(LIVE_MODES)))
    started = sa.exists().where(matches.c.id == seats.c.match_id, matches.c.started_at.is_not(None))
    vacating = seats.update().where(seats.c.player_id == player_id, seats.c.match_id.in_(found))
    nobody: dict[str, object] = dict.fromkeys(
        ("player_id", "score", "outcome", "seen_at", "reaction", "reacted_at", "known_as")
    )
    nobody |= dict.fromkeys(("dismissed", "allows_watching"), False)
    left += connection.scalars(vacating.values(has_left=started, **nobody).returning(seats.c.match_id))
    return len(found)
