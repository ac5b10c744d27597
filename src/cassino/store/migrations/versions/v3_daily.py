"""The daily and its leaderboards, and the result of every finished match."""

from dataclasses import asdict

import sqlalchemy as sa
from alembic import op

from cassino.game.match import Match
from cassino.game.rules import Rules
from cassino.store.results import seat_result

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("matches", sa.Column("day", sa.Date))
    op.add_column("matches", sa.Column("engine", sa.Text, nullable=False, server_default="1"))
    op.add_column("seats", sa.Column("score", sa.Integer))
    op.add_column("seats", sa.Column("outcome", sa.Text))
    _score_finished_matches()
    op.create_table(
        "daily_source",
        sa.Column("id", sa.Integer, autoincrement=False),
        sa.Column("secret", sa.LargeBinary, nullable=False),
        sa.Column("first_day", sa.Date, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_daily_source"),
    )
    op.create_table(
        "attempts",
        sa.Column("player_id", sa.Integer),
        sa.Column("day", sa.Date),
        sa.Column("match_id", sa.Text),
        sa.PrimaryKeyConstraint("player_id", "day", name="pk_attempts"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_attempts_player_id"),
        sa.ForeignKeyConstraint(
            ["match_id"], ["matches.id"], name="fk_attempts_match_id", ondelete="SET NULL"
        ),
        sa.UniqueConstraint("match_id", name="uq_attempts_match_id"),
    )
    op.create_table(
        "standings",
        sa.Column("player_id", sa.Integer),
        sa.Column("span", sa.Integer),
        sa.Column("last_day", sa.Date),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("played", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "span", "last_day", name="pk_standings"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_standings_player_id"),
    )
    op.create_index("ix_standings_board", "standings", ["span", "last_day", "score", "player_id"])
    op.create_table(
        "score_counts",
        sa.Column("span", sa.Integer),
        sa.Column("last_day", sa.Date),
        sa.Column("score", sa.Integer),
        sa.Column("players", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("span", "last_day", "score", name="pk_score_counts"),
    )


def _score_finished_matches() -> None:
    """Until now every match has had one person, in seat 0."""
    connection = op.get_bind()
    finished = sa.text("SELECT id, rules, seed FROM matches WHERE finished_at IS NOT NULL")
    played = sa.text("SELECT move FROM moves WHERE match_id = :id ORDER BY ply")
    scoring = sa.text("UPDATE seats SET score = :score, outcome = :outcome WHERE match_id = :id AND seat = 0")
    for row in connection.execute(finished.columns(rules=sa.JSON, seed=sa.LargeBinary)).all():
        match = Match.replay(Rules.from_dict(row.rules), row.seed, connection.scalars(played, {"id": row.id}))
        connection.execute(scoring, {"id": row.id, **asdict(seat_result(match, 0))})
