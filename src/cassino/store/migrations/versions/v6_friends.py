"""Tables with friends: presence, stand-ins and rematches."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.add_column("matches", sa.Column("standard", sa.Boolean, nullable=False, server_default=sa.true()))
    op.add_column("matches", sa.Column("revision", sa.Integer, nullable=False, server_default="0"))
    op.add_column("matches", sa.Column("started_at", sa.DateTime))
    op.add_column("matches", sa.Column("rematch_id", sa.Text))
    op.add_column("seats", sa.Column("seen_at", sa.DateTime))
    op.add_column("seats", sa.Column("has_left", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("seats", sa.Column("stand_in", sa.Text))
    op.add_column("moves", sa.Column("stand_in", sa.Text))
