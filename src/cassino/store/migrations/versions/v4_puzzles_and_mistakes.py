"""The results of puzzles, and the practice of a player's own mistakes."""

import sqlalchemy as sa
from alembic import op

revision = "v4"
down_revision = "v3"


def upgrade() -> None:
    op.create_table(
        "puzzle_results",
        sa.Column("player_id", sa.Integer),
        sa.Column("name", sa.Text),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("grade", sa.Text, nullable=False),
        sa.Column("solved", sa.Boolean, nullable=False),
        sa.Column("decided_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "name", name="pk_puzzle_results"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_puzzle_results_player_id"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "mistake_progress",
        sa.Column("player_id", sa.Integer),
        sa.Column("match_id", sa.Text),
        sa.Column("step", sa.Integer),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("right_in_a_row", sa.Integer, nullable=False),
        sa.Column("due_at", sa.DateTime),
        sa.PrimaryKeyConstraint("player_id", "match_id", "step", name="pk_mistake_progress"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_mistake_progress_player_id"),
        sa.ForeignKeyConstraint(
            ["match_id"], ["matches.id"], name="fk_mistake_progress_match_id", ondelete="CASCADE"
        ),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_mistake_progress_match_id", "mistake_progress", ["match_id"])
