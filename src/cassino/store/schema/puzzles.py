"""How each player's first try at a puzzle went."""

import sqlalchemy as sa

from cassino.store.schema.base import UtcTime, metadata
from cassino.store.schema.people import people

puzzle_results = sa.Table(
    "puzzle_results",
    metadata,
    sa.Column("player_id", sa.ForeignKey(people.c.id), primary_key=True),
    # A number or a date.
    sa.Column("name", sa.Text, primary_key=True),
    # Counts the player's results, since a clock can't be trusted with the order of a streak.
    sa.Column("place", sa.Integer, nullable=False),
    sa.Column("grade", sa.Text, nullable=False),
    sa.Column("solved", sa.Boolean, nullable=False),
    sa.Column("decided_at", UtcTime, nullable=False),
    sqlite_with_rowid=False,
)
