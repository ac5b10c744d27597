"""Challenges: one match's deals, and everyone's one attempt at them."""

import sqlalchemy as sa

from cassino.store.schema.base import UtcTime, metadata
from cassino.store.schema.matches import matches
from cassino.store.schema.people import people

# It has its own copy of what is dealt, since it outlives its maker's data once others have taken it.
challenges = sa.Table(
    "challenges",
    metadata,
    sa.Column("token", sa.Text, primary_key=True),
    sa.Column("maker_id", sa.ForeignKey(people.c.id)),
    sa.Column("rules", sa.JSON, nullable=False),
    # By seat, with null for the person's.
    sa.Column("levels", sa.JSON, nullable=False),
    sa.Column("seed", sa.LargeBinary, nullable=False),
    sa.Column("created_at", UtcTime, nullable=False),
    sa.Index("ix_challenges_maker_id", "maker_id"),
)

# The primary key is the guard against a second attempt, so a row outlives a match that is abandoned.
# The maker's entry is the match that the challenge was made from.
entries = sa.Table(
    "challenge_entries",
    metadata,
    sa.Column("token", sa.ForeignKey(challenges.c.token, ondelete="CASCADE"), primary_key=True),
    sa.Column("player_id", sa.ForeignKey(people.c.id), primary_key=True),
    sa.Column("match_id", sa.ForeignKey(matches.c.id, ondelete="SET NULL"), unique=True),
    sa.Column("entered_at", UtcTime, nullable=False),
    # Whether the maker has been shown how it ended.
    sa.Column("maker_saw", sa.Boolean, nullable=False),
    sa.Index("ix_challenge_entries_player_id", "player_id"),
)
