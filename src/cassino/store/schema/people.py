"""Who plays, and on which devices."""

import sqlalchemy as sa

from cassino.store.schema.base import UtcTime, metadata

people = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("token_hash", sa.LargeBinary, nullable=False, unique=True),
    sa.Column("created_at", UtcTime, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("name_hidden", sa.Boolean, nullable=False, server_default=sa.false()),
    # When they were found to have nothing, unless they have come back since.
    sa.Column("idle_since", UtcTime),
    sqlite_autoincrement=True,
)

# The tokens of a player's browsers other than their first.
devices = sa.Table(
    "devices",
    metadata,
    sa.Column("token_hash", sa.LargeBinary, primary_key=True),
    sa.Column("player_id", sa.ForeignKey(people.c.id), nullable=False),
    sa.Index("ix_devices_player_id", "player_id"),
)

device_links = sa.Table(
    "device_links",
    metadata,
    sa.Column("player_id", sa.ForeignKey(people.c.id), primary_key=True),
    sa.Column("token_hash", sa.LargeBinary, nullable=False, unique=True),
    sa.Column("expires_at", UtcTime, nullable=False),
)
