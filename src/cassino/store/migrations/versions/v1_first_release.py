"""The schema of the first release. `store/tables` says what each column is for."""

import sqlalchemy as sa
from alembic import op

revision = "v1"
down_revision = None

# Only for friends, because commits that notify queue behind one another.
POSTGRES_TRIGGERS = (
    """CREATE FUNCTION announce_move() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        PERFORM pg_notify('cassino_tables', id) FROM matches WHERE id = NEW.match_id AND mode = 'friends';
        RETURN NULL;
    END $$""",
    """CREATE FUNCTION announce_revision() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        PERFORM pg_notify('cassino_tables', OLD.id);
        RETURN NULL;
    END $$""",
    "CREATE TRIGGER announce_move AFTER INSERT ON moves FOR EACH ROW EXECUTE FUNCTION announce_move()",
    """CREATE TRIGGER announce_revision AFTER UPDATE OR DELETE ON matches
        FOR EACH ROW WHEN (OLD.mode = 'friends') EXECUTE FUNCTION announce_revision()""",
)


def upgrade() -> None:
    _create_players()
    _create_matches()
    _create_dailies()
    _create_reviews()
    if op.get_bind().dialect.name == "postgresql":
        for statement in POSTGRES_TRIGGERS:
            op.execute(statement)


def _to_player(table: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=f"fk_{table}_player_id")


def _to_match(table: str, ondelete: str = "CASCADE") -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        ["match_id"], ["matches.id"], name=f"fk_{table}_match_id", ondelete=ondelete
    )


def _create_players() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Integer),
        sa.Column("token_hash", sa.LargeBinary, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("name_hidden", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.PrimaryKeyConstraint("id", name="pk_players"),
        sa.UniqueConstraint("token_hash", name="uq_players_token_hash"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "devices",
        sa.Column("token_hash", sa.LargeBinary),
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("token_hash", name="pk_devices"),
        _to_player("devices"),
    )
    op.create_table(
        "device_links",
        sa.Column("player_id", sa.Integer, autoincrement=False),
        sa.Column("token_hash", sa.LargeBinary, nullable=False),
        sa.Column("expires_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("player_id", name="pk_device_links"),
        _to_player("device_links"),
        sa.UniqueConstraint("token_hash", name="uq_device_links_token_hash"),
    )


def _create_matches() -> None:
    op.create_table(
        "matches",
        sa.Column("id", sa.Text),
        sa.Column("mode", sa.Text, nullable=False),
        sa.Column("rules", sa.JSON, nullable=False),
        sa.Column("seed", sa.LargeBinary, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("finished_at", sa.DateTime),
        sa.Column("day", sa.Date),
        sa.Column("engine", sa.Text, nullable=False),
        sa.Column("practice", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("copied", sa.Integer, nullable=False, server_default="0"),
        sa.Column("standard", sa.Boolean, nullable=False, server_default=sa.true()),
        sa.Column("revision", sa.Integer, nullable=False, server_default="0"),
        sa.Column("started_at", sa.DateTime),
        sa.Column("rematch_id", sa.Text),
        sa.PrimaryKeyConstraint("id", name="pk_matches"),
    )
    in_play = sa.text("finished_at IS NULL")
    op.create_index(
        "ix_matches_in_play", "matches", ["created_at"], sqlite_where=in_play, postgresql_where=in_play
    )
    op.create_table(
        "seats",
        sa.Column("match_id", sa.Text),
        sa.Column("seat", sa.Integer),
        sa.Column("player_id", sa.Integer),
        sa.Column("level", sa.Text),
        sa.Column("score", sa.Integer),
        sa.Column("outcome", sa.Text),
        sa.Column("seen_at", sa.DateTime),
        sa.Column("has_left", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("stand_in", sa.Text),
        sa.PrimaryKeyConstraint("match_id", "seat", name="pk_seats"),
        _to_match("seats"),
        _to_player("seats"),
        sa.UniqueConstraint("player_id", "match_id", name="uq_seats_player_id_match_id"),
    )
    op.create_table(
        "moves",
        sa.Column("match_id", sa.Text),
        sa.Column("ply", sa.Integer),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("move", sa.Text, nullable=False),
        sa.Column("played_at", sa.DateTime, nullable=False),
        sa.Column("stand_in", sa.Text),
        sa.PrimaryKeyConstraint("match_id", "ply", name="pk_moves"),
        _to_match("moves"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tallies",
        sa.Column("match_id", sa.Text),
        sa.Column("seat", sa.Integer),
        sa.Column("rounds", sa.Integer, nullable=False),
        sa.Column("cards", sa.Integer, nullable=False),
        sa.Column("aces", sa.Integer, nullable=False),
        sa.Column("big_casinos", sa.Integer, nullable=False),
        sa.Column("little_casinos", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("match_id", "seat", name="pk_tallies"),
        _to_match("tallies"),
    )


def _create_dailies() -> None:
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
        _to_player("attempts"),
        _to_match("attempts", ondelete="SET NULL"),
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
        _to_player("standings"),
        sqlite_with_rowid=False,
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


def _create_reviews() -> None:
    op.create_table(
        "reviews",
        sa.Column("id", sa.Text),
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.Column("match_id", sa.Text),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("share_id", sa.Text),
        sa.Column("attempt", sa.Integer, nullable=False),
        sa.Column("heard_at", sa.DateTime),
        sa.Column("percent", sa.Integer, nullable=False),
        sa.Column("result", sa.JSON),
        sa.Column("waiting", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_reviews"),
        _to_player("reviews"),
        _to_match("reviews"),
        sa.UniqueConstraint("match_id", "seat", name="uq_reviews_match_id_seat"),
        sa.UniqueConstraint("share_id", name="uq_reviews_share_id"),
    )
    op.create_index("ix_reviews_player_id", "reviews", ["player_id"])
    op.create_index("ix_reviews_queue", "reviews", ["waiting", "created_at"])
