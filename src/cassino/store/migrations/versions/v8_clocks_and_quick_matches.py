"""Clocks, forfeits and the queue for quick matches."""

import sqlalchemy as sa
from alembic import op

revision = "v8"
down_revision = "v7"

POSTGRES_TRIGGERS = (
    """CREATE OR REPLACE FUNCTION announce_move() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        PERFORM pg_notify('cassino_tables', id) FROM matches
            WHERE id = NEW.match_id AND mode IN ('friends', 'quick');
        RETURN NULL;
    END $$""",
    "DROP TRIGGER announce_revision ON matches",
    """CREATE TRIGGER announce_revision AFTER UPDATE OR DELETE ON matches
        FOR EACH ROW WHEN (OLD.mode IN ('friends', 'quick')) EXECUTE FUNCTION announce_revision()""",
)


def upgrade() -> None:
    op.add_column("matches", sa.Column("clock", sa.Integer))
    op.add_column("matches", sa.Column("turn_restarted_at", sa.DateTime))
    op.add_column("matches", sa.Column("forfeit", sa.Text))
    op.add_column("seats", sa.Column("known_as", sa.Text))
    for name, table, column, condition in (
        ("ix_matches_clocked", "matches", "clock", "clock IS NOT NULL AND finished_at IS NULL"),
        ("ix_seats_known_as", "seats", "known_as", "known_as IS NOT NULL"),
    ):
        where = sa.text(condition)
        op.create_index(name, table, [column], sqlite_where=where, postgresql_where=where)
    op.create_table(
        "quick_queue",
        sa.Column("player_id", sa.Integer, autoincrement=False),
        sa.Column("match_id", sa.Text, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("since", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("player_id", name="pk_quick_queue"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_quick_queue_player_id"),
        sa.ForeignKeyConstraint(
            ["match_id"], ["matches.id"], name="fk_quick_queue_match_id", ondelete="CASCADE"
        ),
        sa.UniqueConstraint("match_id", name="uq_quick_queue_match_id"),
    )
    if op.get_bind().dialect.name == "postgresql":
        for statement in POSTGRES_TRIGGERS:
            op.execute(statement)
