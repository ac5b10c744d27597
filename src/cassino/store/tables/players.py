"""Who plays."""

import sqlalchemy as sa

from cassino.store.tables.base import UtcTime, metadata

players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("token_hash", sa.LargeBinary, nullable=False, unique=True),
    sa.Column("created_at", UtcTime, nullable=False),
    sqlite_autoincrement=True,
)
