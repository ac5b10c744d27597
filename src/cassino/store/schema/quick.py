"""The queue for quick matches."""

import sqlalchemy as sa

from cassino.store.schema.base import UtcTime, metadata
from cassino.store.schema.matches import matches
from cassino.store.schema.people import people

# A row lasts while its match has a free seat. Whether its player is still there is told by their own seat.
quick_queue = sa.Table(
    "quick_queue",
    metadata,
    sa.Column("player_id", sa.ForeignKey(people.c.id), primary_key=True),
    sa.Column("match_id", sa.ForeignKey(matches.c.id, ondelete="CASCADE"), nullable=False, unique=True),
    sa.Column("rules", sa.Text, nullable=False),
    sa.Column("rating", sa.Integer, nullable=False),
    sa.Column("since", UtcTime, nullable=False),
)
