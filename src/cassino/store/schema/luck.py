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
    # How many were of each kind that the match's game seeks. In SQL they keep their released names.
    sa.Column("aces", sa.Integer, key="first_kind", nullable=False),
    sa.Column("big_casinos", sa.Integer, key="second_kind", nullable=False),
    sa.Column("little_casinos", sa.Integer, key="third_kind", nullable=False),
)
