"""What hard scored on each day's deals."""

import sqlalchemy as sa
from alembic import op

revision = "v7"
down_revision = "v6"


def upgrade() -> None:
    op.create_table(
        "daily_pars",
        sa.Column("day", sa.Date),
        sa.Column("claimed_at", sa.DateTime, nullable=False),
        sa.Column("score", sa.Integer),
        sa.PrimaryKeyConstraint("day", name="pk_daily_pars"),
    )
