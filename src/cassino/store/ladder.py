"""Which levels a person has won against."""

import json
from typing import Any

import sqlalchemy as sa

from cassino.store.database.transactions import Database
from cassino.store.schema.matches import matches, seats


def unaided_wins(
    database: Database, player_id: int, modes: tuple[str, ...]
) -> list[tuple[str, dict[str, Any]]]:
    """The level and stored rules of first attempts won with one level at the table, each pair once."""
    rival, other = seats.alias(), seats.alias()
    is_mixed = sa.exists().where(other.c.match_id == matches.c.id, other.c.level != rival.c.level)
    query = (
        sa.select(rival.c.level, sa.cast(matches.c.rules, sa.Text))  # PostgreSQL can't compare JSON.
        .distinct()
        .join_from(seats, matches)
        .join(rival, rival.c.match_id == matches.c.id)
        .where(seats.c.player_id == player_id, seats.c.outcome == "won", rival.c.level.is_not(None))
        .where(matches.c.mode.in_(modes), ~matches.c.practice, ~matches.c.repeated, ~is_mixed)
    )
    with database.reading() as connection:
        return [(level, json.loads(rules)) for level, rules in connection.execute(query)]
