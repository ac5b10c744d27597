"""Bots, names on a shared device, leave to watch, and reactions."""

import sqlalchemy as sa
from alembic import op

revision = "v6"
down_revision = "v5"


def upgrade() -> None:
    op.add_column("seats", sa.Column("bot", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("seats", sa.Column("given_name", sa.Text))
    op.add_column(
        "seats", sa.Column("allows_watching", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("seats", sa.Column("reaction", sa.Text))
    op.add_column("seats", sa.Column("reacted_at", sa.DateTime))
