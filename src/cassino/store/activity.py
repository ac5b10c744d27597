"""When, and how much, a player has played."""

from collections.abc import Collection
from datetime import datetime

import sqlalchemy as sa

from cassino.store.database import Database
from cassino.store.tables.matches import matches, moves, seats


def last_played(database: Database, match_ids: Collection[str]) -> dict[str, datetime]:
    """By match: the time of its latest move, or of its deal if it has had none."""
    latest_move = sa.select(sa.func.max(moves.c.played_at)).where(moves.c.match_id == matches.c.id)
    moment = sa.func.coalesce(latest_move.scalar_subquery(), matches.c.created_at)
    query = sa.select(matches.c.id, moment).where(matches.c.id.in_(match_ids))
    with database.reading() as connection:
        return {row[0]: row[1] for row in connection.execute(query)}


def has_finished(database: Database, player_id: int, count: int) -> bool:
    """Whether the player has finished at least `count` matches."""
    query = (
        sa.select(matches.c.id)
        .join(seats)
        .where(seats.c.player_id == player_id, matches.c.finished_at.is_not(None))
        .limit(count)
    )
    with database.reading() as connection:
        return len(connection.execute(query).all()) == count
