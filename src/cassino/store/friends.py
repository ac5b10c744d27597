"""Changes to a match's seats, and hearing of changes that any process has made.

Each change other than a move raises the match's revision, which is what settles races.
"""

import time
from collections.abc import Callable, Collection, Iterator
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from cassino.store.database.transactions import Database
from cassino.store.matches import insert_match, revising, seat_rows
from cassino.store.schema.matches import matches, moves, seats
from cassino.store.stored import LIVE_MODES, StoredMatch

CHANNEL = "cassino_tables"
"""PostgreSQL's triggers send the id of a live match here, when a change to it is committed."""
POLL_SECONDS = 0.08
QUIET_SECONDS = 0.5

Watched = Callable[[], Collection[str]]


def reseat(database: Database, match: StoredMatch) -> bool:
    """Keep the match's seats and start. False if it has been revised since it was read."""
    with database.writing() as connection:
        if not _claim(
            connection, match, started_at=match.started_at, turn_restarted_at=match.turn_restarted_at
        ):
            return False
        for row in seat_rows(match):
            connection.execute(seats.update().where(_seat(match.id, row["seat"])).values(row))
    return True


def delete_match(database: Database, match: StoredMatch) -> bool:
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


def revise_friends_matches_of(connection: sa.Connection, player_id: int) -> None:
    """For when something that the player's friends see of them has changed."""
    shared = locking_matches_of(player_id).where(matches.c.mode.in_(LIVE_MODES))
    connection.execute(revising(matches.c.id.in_(connection.scalars(shared).all())))


def locking_matches_of(player_id: int) -> sa.Select[Any]:
    seated = sa.select(seats.c.match_id).where(seats.c.player_id == player_id)
    return sa.select(matches.c.id).where(matches.c.id.in_(seated)).order_by(matches.c.id).with_for_update()


def _claim(connection: sa.Connection, match: StoredMatch, **values: object) -> bool:
    return connection.execute(revising(_as_read(match)).values(values)).rowcount == 1


def _as_read(match: StoredMatch) -> sa.ColumnElement[bool]:
    return sa.and_(matches.c.id == match.id, matches.c.revision == match.revision)


def _seat(match_id: str, seat: int) -> sa.ColumnElement[bool]:
    return sa.and_(seats.c.match_id == match_id, seats.c.seat == seat)


def changed_matches(database: Database, watched: Watched) -> Iterator[Collection[str]]:
    """Batches of ids, often empty, without end. The first has all that are watched, in case of a gap."""
    return _notified(database, watched) if database.can_listen else _polled(database, watched)


def _notified(database: Database, watched: Watched) -> Iterator[Collection[str]]:
    with database.listening(CHANNEL) as connection:
        yield watched()
        while True:
            yield [notice.payload for notice in connection.notifies(timeout=QUIET_SECONDS, stop_after=1)]


def _polled(database: Database, watched: Watched) -> Iterator[Collection[str]]:
    last_ply = sa.select(sa.func.max(moves.c.ply)).where(moves.c.match_id == matches.c.id).scalar_subquery()
    query = sa.select(matches.c.id, matches.c.revision, last_ply).where(matches.c.id.in_(sa.bindparam("ids")))
    before: set[tuple[str, int, int | None]] = set()
    while True:
        with database.reading() as connection:
            now = {(row[0], row[1], row[2]) for row in connection.execute(query, {"ids": list(watched())})}
        yield {match_id for match_id, *_ in now ^ before}
        before = now
        time.sleep(POLL_SECONDS)
