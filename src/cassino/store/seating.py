"""Changes to a match other than its moves. Each raises its revision, which is what settles races."""

from datetime import datetime
from typing import Any

import sqlalchemy as sa

from cassino.store.database.transactions import Database
from cassino.store.matches import StoredMatch, insert_match, revising, seat_rows
from cassino.store.schema.matches import matches, seats


def reseat(database: Database, match: StoredMatch) -> bool:
    """Keep the match's seats and start. False if it has been revised since it was read."""
    with database.writing() as connection:
        if not _claim(connection, match, started_at=match.started_at):
            return False
        for row in seat_rows(match):
            connection.execute(seats.update().where(_seat(match.id, row["seat"])).values(row))
    return True


def clear_table(database: Database, match: StoredMatch) -> bool:
    """Delete the match. False if it has been revised since it was read."""
    with database.writing() as connection:
        return connection.execute(matches.delete().where(_as_read(match))).rowcount == 1


def add_rematch(database: Database, match: StoredMatch, rematch: StoredMatch, now: datetime) -> bool:
    """False, and nothing is kept, if the first match has been revised since it was read."""
    with database.writing() as connection:
        if not _claim(connection, match, rematch_id=rematch.id):
            return False
        insert_match(connection, rematch, now)
    return True


def mark_seen(database: Database, match_id: str, seat: int, now: datetime, *, revise: bool) -> None:
    seen = seats.update().where(_seat(match_id, seat))
    if not revise:
        database.write_at_once(seen, {"seen_at": now})
        return
    with database.writing() as connection:
        connection.execute(revising(matches.c.id == match_id))
        connection.execute(seen, {"seen_at": now})


def revise_tables_of(connection: sa.Connection, player_id: int) -> None:
    """For when something that the player's friends see of them has changed."""
    tables = locking_matches_of(player_id).where(matches.c.mode == "friends")
    connection.execute(revising(matches.c.id.in_(connection.scalars(tables).all())))


def locking_matches_of(player_id: int) -> sa.Select[Any]:
    seated = sa.select(seats.c.match_id).where(seats.c.player_id == player_id)
    return sa.select(matches.c.id).where(matches.c.id.in_(seated)).order_by(matches.c.id).with_for_update()


def _claim(connection: sa.Connection, match: StoredMatch, **values: object) -> bool:
    return connection.execute(revising(_as_read(match)).values(values)).rowcount == 1


def _as_read(match: StoredMatch) -> sa.ColumnElement[bool]:
    return sa.and_(matches.c.id == match.id, matches.c.revision == match.revision)


def _seat(match_id: str, seat: int) -> sa.ColumnElement[bool]:
    return sa.and_(seats.c.match_id == match_id, seats.c.seat == seat)
