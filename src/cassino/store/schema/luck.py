"""What each seat of a finished match was dealt. The seed says the same, but too slowly to add up."""

import sqlalchemy as sa

from cassino.store.schema.base import metadata
from cassino.store.schema.matches import matches

tallies = sa.Table(
    "tallies",
    metadata,
    sa.Column("match_id", sa.ForeignKey(matches.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("rounds", sa.Integer, nullable=False),
    sa.Column("cards", sa.Integer, nullable=False),
    sa.Column("aces", sa.Integer, nullable=False),
    sa.Column("big_casinos", sa.Integer, nullable=False),
    sa.Column("little_casinos", sa.Integer, nullable=False),
)
