"""Reviews: each is a job while it is being made, and then its result."""

import sqlalchemy as sa

from cassino.store.schema.base import UtcTime, metadata
from cassino.store.schema.matches import matches
from cassino.store.schema.people import people

reviews = sa.Table(
    "reviews",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("player_id", sa.ForeignKey(people.c.id), nullable=False),
    # Null for a record that was pasted or uploaded.
    sa.Column("match_id", sa.ForeignKey(matches.c.id, ondelete="CASCADE")),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("record", sa.Text, nullable=False),
    sa.Column("created_at", UtcTime, nullable=False),
    sa.Column("share_id", sa.Text),
    # The attempt that holds the job, and when it was last heard from.
    sa.Column("attempt", sa.Integer, nullable=False),
    sa.Column("heard_at", UtcTime),
    sa.Column("percent", sa.Integer, nullable=False),
    sa.Column("result", sa.JSON(none_as_null=True)),
    sa.Column("waiting", sa.Boolean, nullable=False),
    # How many of its asker's were waiting when it joined the queue.
    sa.Column("turn", sa.Integer, nullable=False, server_default="0"),
    sa.UniqueConstraint("match_id", "seat"),
    sa.UniqueConstraint("share_id"),
    sa.Index("ix_reviews_player_id", "player_id"),
    sa.Index("ix_reviews_queue", "waiting", "created_at"),
)
