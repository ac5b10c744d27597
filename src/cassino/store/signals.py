"""Hearing of changes that any process, on any machine, has made to a match."""

import time
from collections.abc import Callable, Collection, Iterator

import sqlalchemy as sa

from cassino.store.database.transactions import Database
from cassino.store.schema.matches import matches, moves

CHANNEL = "cassino_tables"
"""PostgreSQL's triggers send the id of a friends' table here, when a change to it is committed."""
POLL_SECONDS = 0.08
QUIET_SECONDS = 0.5

Watched = Callable[[], Collection[str]]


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
