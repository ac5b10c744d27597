"""Matches, their seats and their moves."""

import sqlalchemy as sa

from cassino.store.schema.base import UtcTime, metadata
from cassino.store.schema.people import people

_IN_PLAY = sa.text("finished_at IS NULL")
_CLOCKED = sa.text("clock IS NOT NULL AND finished_at IS NULL")
_RENAMED = sa.text("known_as IS NOT NULL")

matches = sa.Table(
    "matches",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("mode", sa.Text, nullable=False),
    sa.Column("rules", sa.JSON, nullable=False),
    sa.Column("seed", sa.LargeBinary, nullable=False),
    sa.Column("created_at", UtcTime, nullable=False),
    sa.Column("finished_at", UtcTime),
    # The date whose deals a daily or an archive match has.
    sa.Column("day", sa.Date),
    # The version of the computer's play when the match began.
    sa.Column("engine", sa.Text, nullable=False),
    # Set by a hint, an undo or a second try, and never cleared.
    sa.Column("practice", sa.Boolean, nullable=False, server_default=sa.false()),
    # How many of a second try's first moves were played in the match that it repeats.
    sa.Column("copied", sa.Integer, nullable=False, server_default="0"),
    # Whether its seats, rules and length are those that best scores are kept for.
    sa.Column("standard", sa.Boolean, nullable=False, server_default=sa.true()),
    # Rises with every change other than a move.
    sa.Column("revision", sa.Integer, nullable=False, server_default="0"),
    # When the last seat of a friends' or quick match was taken.
    sa.Column("started_at", UtcTime),
    # That match may have been deleted since.
    sa.Column("rematch_id", sa.Text),
    # Whether it began at a move of a reviewed match.
    sa.Column("second_try", sa.Boolean, nullable=False, server_default=sa.false()),
    # Whether its player began the same deals in another match, before this one ended.
    sa.Column("repeated", sa.Boolean, nullable=False, server_default=sa.false()),
    # The seconds allowed for a move, if there is a limit.
    sa.Column("clock", sa.Integer),
    # A turn's time runs from here if that is later than the last move.
    sa.Column("turn_restarted_at", UtcTime),
    # The last row of its moves, if that is a forfeit, so that lists need no replay.
    sa.Column("forfeit", sa.Text),
    sa.Index("ix_matches_clocked", "clock", sqlite_where=_CLOCKED, postgresql_where=_CLOCKED),
    sa.Index("ix_matches_in_play", "created_at", sqlite_where=_IN_PLAY, postgresql_where=_IN_PLAY),
)

RULE_SET = matches.c.rules["name"].as_string()

seats = sa.Table(
    "seats",
    metadata,
    sa.Column("match_id", sa.ForeignKey(matches.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("player_id", sa.ForeignKey(people.c.id)),
    sa.Column("level", sa.Text),
    # A person's, once the match is over.
    sa.Column("score", sa.Integer),
    sa.Column("outcome", sa.Text),
    # A person's, at a friends' match. The stand-in is the level that is playing for them.
    sa.Column("seen_at", UtcTime),
    sa.Column("has_left", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("stand_in", sa.Text),
    # Whether the player has taken the match off their front page.
    sa.Column("dismissed", sa.Boolean, nullable=False, server_default=sa.false()),
    # Whether the player sat down as a program.
    sa.Column("bot", sa.Boolean, nullable=False, server_default=sa.false()),
    # What one of the two on a shared device is called.
    sa.Column("given_name", sa.Text),
    sa.Column("allows_watching", sa.Boolean, nullable=False, server_default=sa.false()),
    # Only the latest is kept.
    sa.Column("reaction", sa.Text),
    sa.Column("reacted_at", UtcTime),
    # The id of the quick match in which its player waited, which stays this match's id for them.
    sa.Column("known_as", sa.Text),
    sa.UniqueConstraint("player_id", "match_id"),
    sa.Index("ix_seats_known_as", "known_as", sqlite_where=_RENAMED, postgresql_where=_RENAMED),
)

# The seeds that a player has begun and could be dealt again. A row outlives its matches.
deals_begun = sa.Table(
    "deals_begun",
    metadata,
    sa.Column("player_id", sa.ForeignKey(people.c.id), primary_key=True),
    sa.Column("seed", sa.LargeBinary, primary_key=True),
    sqlite_with_rowid=False,
)

# Append-only. The primary key is what settles retries, double taps and racing servers.
# An undo is a row too, whose move is "undo". So is a forfeit: "resigned" or "time".
moves = sa.Table(
    "moves",
    metadata,
    sa.Column("match_id", sa.ForeignKey(matches.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("ply", sa.Integer, primary_key=True),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("move", sa.Text, nullable=False),
    sa.Column("played_at", UtcTime, nullable=False),
    # The level that chose the move, if it did so for a person, or "clock" if their time had run out.
    sa.Column("stand_in", sa.Text),
    # A match's moves then lie together, and need no index beside them.
    sqlite_with_rowid=False,
)
