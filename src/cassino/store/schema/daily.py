"""The daily: where its deals come from, who has attempted it, and its leaderboards."""

import sqlalchemy as sa

from cassino.store.schema.base import UtcTime, metadata
from cassino.store.schema.matches import matches
from cassino.store.schema.people import people


def rules_column() -> sa.Column[str]:
    """The rule set whose daily a row is about. Rows from before there was a choice have the default."""
    return sa.Column("rules", sa.Text, primary_key=True, server_default="classic")


# One row, whose id is always 1.
daily_source = sa.Table(
    "daily_source",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("secret", sa.LargeBinary, nullable=False),
    sa.Column("first_day", sa.Date, nullable=False),
)

# A day is entered before any of its seeds is given out, and then stays closed whatever a clock says.
closed_days = sa.Table("closed_days", metadata, sa.Column("day", sa.Date, primary_key=True))

# The primary key is the guard against a second attempt, so a row outlives its match.
attempts = sa.Table(
    "attempts",
    metadata,
    sa.Column("player_id", sa.ForeignKey(people.c.id), primary_key=True),
    rules_column(),
    sa.Column("day", sa.Date, primary_key=True),
    sa.Column("match_id", sa.ForeignKey(matches.c.id, ondelete="SET NULL"), unique=True),
    sa.Index("ix_attempts_day", "day", "rules"),
)

# A player's total over the `span` days that end on `last_day`, of which they finished `played`.
totals = sa.Table(
    "standings",
    metadata,
    sa.Column("player_id", sa.ForeignKey(people.c.id), primary_key=True),
    sa.Column("span", sa.Integer, primary_key=True),
    sa.Column("last_day", sa.Date, primary_key=True),
    rules_column(),  # Last in the key, since a club's weeks are settled for every game at once.
    sa.Column("score", sa.Integer, nullable=False),
    sa.Column("played", sa.Integer, nullable=False),
    sa.Index("ix_standings_board", "rules", "span", "last_day", "score", "player_id"),
    sqlite_with_rowid=False,
)

# How many totals have each score, so that finding a rank never counts players one by one.
score_counts = sa.Table(
    "score_counts",
    metadata,
    rules_column(),
    sa.Column("span", sa.Integer, primary_key=True),
    sa.Column("last_day", sa.Date, primary_key=True),
    sa.Column("score", sa.Integer, primary_key=True),
    sa.Column("players", sa.Integer, nullable=False),
)

# What hard scored on the day's deals. It is null while the server that claimed the day is playing them.
pars = sa.Table(
    "daily_pars",
    metadata,
    rules_column(),
    sa.Column("day", sa.Date, primary_key=True),
    sa.Column("claimed_at", UtcTime, nullable=False),
    sa.Column("score", sa.Integer),
)
