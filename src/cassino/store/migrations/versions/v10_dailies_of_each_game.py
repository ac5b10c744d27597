"""Each game has its own daily, and so its own attempts, boards, pars and clubs' winners."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "v10"
down_revision = "v9"

KEYS = {
    "attempts": ["player_id", "rules", "day"],
    "standings": ["player_id", "span", "last_day", "rules"],
    "score_counts": ["rules", "span", "last_day", "score"],
    "daily_pars": ["rules", "day"],
    "club_wins": ["club", "rules", "last_day", "player_id"],
}
# With no rowid, SQLite 3.40's integrity check reports false NULLs unless the key's columns come first.
STANDINGS: dict[str, Any] = {
    "table_kwargs": {"sqlite_with_rowid": False},
    "partial_reordering": [(*KEYS["standings"], "score", "played")],
}


def upgrade() -> None:
    op.drop_index("ix_standings_board", "standings")
    for name, key in KEYS.items():
        # SQLite changes a primary key only by copying the table, which a batch does.
        with op.batch_alter_table(name, **(STANDINGS if name == "standings" else {})) as table:
            table.add_column(sa.Column("rules", sa.Text, nullable=False, server_default="classic"))
            table.drop_constraint(f"pk_{name}", type_="primary")
            table.create_primary_key(f"pk_{name}", key)
    op.create_index("ix_standings_board", "standings", ["rules", "span", "last_day", "score", "player_id"])
    op.create_index("ix_attempts_day", "attempts", ["day", "rules"])
