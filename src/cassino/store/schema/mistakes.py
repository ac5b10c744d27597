"""How far a player has come with each graded error that has been set to them as a puzzle."""

import sqlalchemy as sa

from cassino.store.schema.base import UtcTime, metadata
from cassino.store.schema.matches import matches
from cassino.store.schema.people import people

mistake_progress = sa.Table(
    "mistake_progress",
    metadata,
    sa.Column("player_id", sa.ForeignKey(people.c.id), primary_key=True),
    sa.Column("match_id", sa.ForeignKey(matches.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("step", sa.Integer, primary_key=True),
    # None at all, if a closer look found no clear error.
    sa.Column("tries", sa.Integer, nullable=False),
    sa.Column("right_in_a_row", sa.Integer, nullable=False),
    # Null if it will not come back.
    sa.Column("due_at", UtcTime),
    sa.Index("ix_mistake_progress_match_id", "match_id"),
    sqlite_with_rowid=False,
)
