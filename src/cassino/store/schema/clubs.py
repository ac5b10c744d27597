"""Clubs: their members, the winners of their weeks, and what members show them."""

import sqlalchemy as sa

from cassino.store.schema.base import UtcTime, metadata
from cassino.store.schema.challenges import challenges
from cassino.store.schema.daily import rules_column
from cassino.store.schema.matches import matches
from cassino.store.schema.people import people

clubs = sa.Table(
    "clubs",
    metadata,
    sa.Column("number", sa.Integer, primary_key=True),
    # The invitation, which can be replaced. The routes call it the club's id.
    sa.Column("link", sa.Text, nullable=False, unique=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("name_hidden", sa.Boolean, nullable=False),
    # The last day of the first week whose winners have not been entered.
    sa.Column("open_week", sa.Date, nullable=False),
    sqlite_autoincrement=True,
)

# The member with the lowest number keeps the club: its maker, and after them whoever joined next.
members = sa.Table(
    "club_members",
    metadata,
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("club", sa.ForeignKey(clubs.c.number, ondelete="CASCADE"), nullable=False),
    sa.Column("player_id", sa.ForeignKey(people.c.id), nullable=False),
    sa.Column("joined_at", UtcTime, nullable=False),
    sa.UniqueConstraint("club", "player_id"),
    sa.Index("ix_club_members_player_id", "player_id"),
    sqlite_autoincrement=True,
)

# Kept, so that who won a week does not change with who joins or leaves afterwards.
wins = sa.Table(
    "club_wins",
    metadata,
    sa.Column("club", sa.ForeignKey(clubs.c.number, ondelete="CASCADE"), primary_key=True),
    rules_column(),
    sa.Column("last_day", sa.Date, primary_key=True),
    sa.Column("player_id", sa.ForeignKey(people.c.id), primary_key=True),
    sa.Column("score", sa.Integer, nullable=False),
    sa.Index("ix_club_wins_player_id", "player_id"),
)

shown_tables = sa.Table(
    "club_tables",
    metadata,
    sa.Column("member", sa.ForeignKey(members.c.number, ondelete="CASCADE"), primary_key=True),
    sa.Column("match_id", sa.ForeignKey(matches.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Index("ix_club_tables_match_id", "match_id"),
)

shown_challenges = sa.Table(
    "club_challenges",
    metadata,
    sa.Column("member", sa.ForeignKey(members.c.number, ondelete="CASCADE"), primary_key=True),
    sa.Column("token", sa.ForeignKey(challenges.c.token, ondelete="CASCADE"), primary_key=True),
    sa.Index("ix_club_challenges_token", "token"),
)
