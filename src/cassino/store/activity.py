"""When, and how much, a player has played."""

from datetime import date, datetime
from typing import Any

import sqlalchemy as sa

from cassino.store.database.transactions import Database
from cassino.store.schema.matches import matches, moves, seats


def _unfinished(player_id: int, *columns: sa.ColumnElement[Any]) -> sa.Select[Any]:
    own = sa.select(*columns).join_from(seats, matches).where(seats.c.player_id == player_id)
    return own.where(matches.c.finished_at.is_(None))


def unfinished_matches(
    database: Database, player_id: int, limit: int, offset: int = 0
) -> dict[str, datetime]:
    """When each was last played, by id. Second tries follow the rest, and dismissed matches come last."""
    own_moves = sa.select(moves.c.played_at).where(moves.c.match_id == matches.c.id)
    latest_move = own_moves.order_by(moves.c.ply.desc()).limit(1).scalar_subquery()
    played = sa.func.coalesce(latest_move, matches.c.created_at).label("played")
    query = _unfinished(player_id, matches.c.id, played).order_by(
        seats.c.dismissed, matches.c.second_try, played.desc(), matches.c.id
    )
    with database.reading() as connection:
        return {row.id: row.played for row in connection.execute(query.limit(limit).offset(offset))}


def count_unfinished(database: Database, player_id: int) -> int:
    with database.reading() as connection:
        count: int = connection.execute(_unfinished(player_id, sa.func.count())).scalar_one()
    return count


def first_attempts_in_play(database: Database, player_id: int) -> dict[date, str]:
    """By day, the ids of the matches that would stop counting if the player began the same deals again."""
    query = _unfinished(player_id, matches.c.day, matches.c.id).where(
        matches.c.day.is_not(None), ~matches.c.repeated, ~matches.c.practice
    )
    with database.reading() as connection:
        return {row.day: row.id for row in connection.execute(query)}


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
