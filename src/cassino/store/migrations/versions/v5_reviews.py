"""Reviews, of matches played here and of uploaded records."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column("id", sa.Text),
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.Column("match_id", sa.Text),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("share_id", sa.Text),
        sa.Column("attempt", sa.Integer, nullable=False),
        sa.Column("heard_at", sa.DateTime),
        sa.Column("percent", sa.Integer, nullable=False),
        sa.Column("result", sa.JSON),
        sa.Column("waiting", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_reviews"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_reviews_player_id"),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_reviews_match_id", ondelete="CASCADE"),
        sa.UniqueConstraint("match_id", "seat", name="uq_reviews_match_id_seat"),
        sa.UniqueConstraint("share_id", name="uq_reviews_share_id"),
    )
    op.create_index("ix_reviews_player_id", "reviews", ["player_id"])
    op.create_index("ix_reviews_queue", "reviews", ["waiting", "created_at"])
