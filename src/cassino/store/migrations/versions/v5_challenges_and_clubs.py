"""Challenges and clubs."""

import sqlalchemy as sa
from alembic import op

revision = "v5"
down_revision = "v4"


def upgrade() -> None:
    _add_challenges()
    _add_clubs()


def _refers(table: str, column: str, target: str, ondelete: str | None = None) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [target], name=f"fk_{table}_{column}", ondelete=ondelete)


def _index(table: str, column: str) -> None:
    op.create_index(f"ix_{table}_{column}", table, [column])


def _add_challenges() -> None:
    op.create_table(
        "challenges",
        sa.Column("token", sa.Text),
        sa.Column("maker_id", sa.Integer),
        sa.Column("rules", sa.JSON, nullable=False),
        sa.Column("levels", sa.JSON, nullable=False),
        sa.Column("seed", sa.LargeBinary, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("token", name="pk_challenges"),
        _refers("challenges", "maker_id", "players.id"),
    )
    _index("challenges", "maker_id")
    op.create_table(
        "challenge_entries",
        sa.Column("token", sa.Text),
        sa.Column("player_id", sa.Integer),
        sa.Column("match_id", sa.Text),
        sa.Column("entered_at", sa.DateTime, nullable=False),
        sa.Column("maker_saw", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("token", "player_id", name="pk_challenge_entries"),
        sa.UniqueConstraint("match_id", name="uq_challenge_entries_match_id"),
        _refers("challenge_entries", "token", "challenges.token", "CASCADE"),
        _refers("challenge_entries", "player_id", "players.id"),
        _refers("challenge_entries", "match_id", "matches.id", "SET NULL"),
    )
    _index("challenge_entries", "player_id")


def _add_clubs() -> None:
    op.create_table(
        "clubs",
        sa.Column("number", sa.Integer),
        sa.Column("link", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("name_hidden", sa.Boolean, nullable=False),
        sa.Column("open_week", sa.Date, nullable=False),
        sa.PrimaryKeyConstraint("number", name="pk_clubs"),
        sa.UniqueConstraint("link", name="uq_clubs_link"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "club_members",
        sa.Column("number", sa.Integer),
        sa.Column("club", sa.Integer, nullable=False),
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.Column("joined_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("number", name="pk_club_members"),
        sa.UniqueConstraint("club", "player_id", name="uq_club_members_club_player_id"),
        _refers("club_members", "club", "clubs.number", "CASCADE"),
        _refers("club_members", "player_id", "players.id"),
        sqlite_autoincrement=True,
    )
    _index("club_members", "player_id")
    op.create_table(
        "club_wins",
        sa.Column("club", sa.Integer),
        sa.Column("last_day", sa.Date),
        sa.Column("player_id", sa.Integer),
        sa.Column("score", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("club", "last_day", "player_id", name="pk_club_wins"),
        _refers("club_wins", "club", "clubs.number", "CASCADE"),
        _refers("club_wins", "player_id", "players.id"),
    )
    _index("club_wins", "player_id")
    for table, column, target in (
        ("club_tables", "match_id", "matches.id"),
        ("club_challenges", "token", "challenges.token"),
    ):
        op.create_table(
            table,
            sa.Column("member", sa.Integer),
            sa.Column(column, sa.Text),
            sa.PrimaryKeyConstraint("member", column, name=f"pk_{table}"),
            _refers(table, "member", "club_members.number", "CASCADE"),
            _refers(table, column, target, "CASCADE"),
        )
        _index(table, column)
