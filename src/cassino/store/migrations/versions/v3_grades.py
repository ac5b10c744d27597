"""Grades and their errors, with a job for each match that has already been played."""

import sqlalchemy as sa
from alembic import op

revision = "v3"
down_revision = "v2"

# The grader passes over those with more seats or a house rule.
QUEUEING = """INSERT INTO grades (match_id, player_id, seat, finished_at)
    SELECT id, player_id, seat, finished_at FROM matches JOIN seats ON match_id = id
    WHERE finished_at IS NOT NULL AND player_id IS NOT NULL AND NOT practice AND mode <> 'local'"""


def upgrade() -> None:
    op.create_table(
        "grades",
        sa.Column("match_id", sa.Text),
        sa.Column("player_id", sa.Integer),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("finished_at", sa.DateTime, nullable=False),
        sa.Column("waiting", sa.Boolean, nullable=False, server_default=sa.true()),
        sa.Column("attempt", sa.Integer, nullable=False, server_default="0"),
        sa.Column("claimed_at", sa.DateTime),
        sa.Column("engine", sa.Text),
        sa.Column("rounds", sa.JSON),
        sa.PrimaryKeyConstraint("match_id", "player_id", name="pk_grades"),
        *_owners("grades"),
    )
    op.create_table(
        "graded_errors",
        sa.Column("player_id", sa.Integer),
        sa.Column("match_id", sa.Text),
        sa.Column("step", sa.Integer),
        sa.Column("loss", sa.Float, nullable=False),
        sa.Column("throws_match", sa.Boolean, nullable=False),
        sa.Column("grave", sa.Boolean, nullable=False),
        sa.Column("theme", sa.Text, nullable=False),
        sa.Column("best", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "match_id", "step", name="pk_graded_errors"),
        *_owners("graded_errors"),
    )
    op.execute(QUEUEING)
    op.create_index("ix_grades_player_id", "grades", ["player_id", "finished_at"])
    op.create_index("ix_grades_queue", "grades", ["waiting", "finished_at"])
    op.create_index("ix_graded_errors_match_id", "graded_errors", ["match_id"])


def _owners(table: str) -> list[sa.ForeignKeyConstraint]:
    return [
        sa.ForeignKeyConstraint(
            ["match_id"], ["matches.id"], name=f"fk_{table}_match_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=f"fk_{table}_player_id"),
    ]
