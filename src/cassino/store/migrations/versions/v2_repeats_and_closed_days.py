"""Second tries, repeated deals, dismissed matches and closed days, worked out for what is stored."""

import hmac
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
from alembic import op

revision = "v2"
down_revision = "v1"

FILLING = (
    # A hint or an undo raises the revision as it makes a match practice; a second try is born so.
    "UPDATE matches SET second_try = TRUE WHERE copied > 0 OR (practice AND revision = 0)",
    """INSERT INTO deals_begun (player_id, seed)
        SELECT DISTINCT player_id, seed FROM matches JOIN seats ON match_id = id
        WHERE player_id IS NOT NULL AND (day IS NOT NULL OR second_try)""",
    """UPDATE matches SET repeated = TRUE WHERE id IN (
        SELECT id FROM (
            SELECT id, finished_at, row_number() OVER same AS place, lead(created_at) OVER same AS next_began
            FROM matches JOIN seats ON match_id = id
            WHERE player_id IS NOT NULL AND (day IS NOT NULL OR second_try)
            WINDOW same AS (PARTITION BY player_id, seed ORDER BY created_at, id)
        ) AS playings
        WHERE place > 1 OR next_began < finished_at OR (next_began IS NOT NULL AND finished_at IS NULL)
    )""",
    # The daily itself may have been deleted as abandoned.
    """UPDATE matches SET repeated = TRUE WHERE mode = 'archive' AND EXISTS (
        SELECT 1 FROM seats JOIN attempts ON attempts.player_id = seats.player_id
        WHERE seats.match_id = matches.id AND attempts.day = matches.day
    )""",
)


def upgrade() -> None:
    for table, flag in (("matches", "second_try"), ("matches", "repeated"), ("seats", "dismissed")):
        op.add_column(table, sa.Column(flag, sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_table(
        "deals_begun",
        sa.Column("player_id", sa.Integer),
        sa.Column("seed", sa.LargeBinary),
        sa.PrimaryKeyConstraint("player_id", "seed", name="pk_deals_begun"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_deals_begun_player_id"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "closed_days", sa.Column("day", sa.Date), sa.PrimaryKeyConstraint("day", name="pk_closed_days")
    )
    for statement in FILLING:
        op.execute(statement)
    _add_deleted_attempts()
    _close_past_days()


def _add_deleted_attempts() -> None:
    connection = op.get_bind()
    deleted = sa.text("SELECT player_id, day, secret FROM attempts, daily_source WHERE match_id IS NULL")
    adding = sa.text("INSERT INTO deals_begun VALUES (:player, :seed) ON CONFLICT DO NOTHING")
    for player, day, secret in connection.execute(deleted).all():
        seed = hmac.digest(secret, str(day).encode(), "sha256")
        connection.execute(adding, {"player": player, "seed": seed})


def _close_past_days() -> None:
    closing = sa.text(
        "INSERT INTO closed_days SELECT DISTINCT day FROM matches WHERE mode = 'archive' OR day <= :last"
    )
    last = (datetime.now(UTC) - timedelta(hours=25)).date()
    op.execute(closing.bindparams(sa.bindparam("last", last, sa.Date)))
