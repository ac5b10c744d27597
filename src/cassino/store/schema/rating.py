"""Grades: what each move of a finished match lost. Ratings are worked out from them, and never stored."""

import sqlalchemy as sa

from cassino.store.schema.base import UtcTime, metadata
from cassino.store.schema.matches import matches
from cassino.store.schema.people import people

# A row is a job from the moment that its match ends, and then its result.
grades = sa.Table(
    "grades",
    metadata,
    sa.Column("match_id", sa.ForeignKey(matches.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("player_id", sa.ForeignKey(people.c.id), primary_key=True),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("finished_at", UtcTime, nullable=False),
    sa.Column("waiting", sa.Boolean, nullable=False, server_default=sa.true()),
    # The attempt that holds the job, and since when.
    sa.Column("attempt", sa.Integer, nullable=False, server_default="0"),
    sa.Column("claimed_at", UtcTime),
    # The version of the computer that judged, and its measurements. Null if there was nothing to judge.
    sa.Column("engine", sa.Text),
    sa.Column("rounds", sa.JSON(none_as_null=True)),
    sa.Index("ix_grades_player_id", "player_id", "finished_at"),
    sa.Index("ix_grades_queue", "waiting", "finished_at"),
)

# Each inaccuracy or worse in a graded match.
graded_errors = sa.Table(
    "graded_errors",
    metadata,
    sa.Column("player_id", sa.ForeignKey(people.c.id), primary_key=True),
    sa.Column("match_id", sa.ForeignKey(matches.c.id, ondelete="CASCADE"), primary_key=True),
    # The move's index in the match's moves.
    sa.Column("step", sa.Integer, primary_key=True),
    sa.Column("loss", sa.Float, nullable=False),
    sa.Column("throws_match", sa.Boolean, nullable=False),
    # A mistake or a blunder, by its own game's measure.
    sa.Column("grave", sa.Boolean, nullable=False),
    sa.Column("theme", sa.Text, nullable=False),
    sa.Column("best", sa.Text, nullable=False),
    sa.Index("ix_graded_errors_match_id", "match_id"),
)
