"""Since when a player has had nothing, and each review's turn among its asker's."""

import sqlalchemy as sa
from alembic import op

revision = "v9"
down_revision = "v8"


def upgrade() -> None:
    op.add_column("players", sa.Column("idle_since", sa.DateTime))
    op.add_column("reviews", sa.Column("turn", sa.Integer, nullable=False, server_default="0"))
    op.create_index("ix_devices_player_id", "devices", ["player_id"])
