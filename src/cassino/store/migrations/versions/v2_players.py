"""Players' names, their further devices, and tallies of the cards that they were dealt."""

import sqlalchemy as sa
from alembic import op

from cassino.store.generated_names import generated_name

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("players", sa.Column("name", sa.Text, nullable=False, server_default=""))
    op.add_column("players", sa.Column("name_hidden", sa.Boolean, nullable=False, server_default=sa.false()))
    _name_everyone()
    op.create_table(
        "devices",
        sa.Column("token_hash", sa.LargeBinary),
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("token_hash", name="pk_devices"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_devices_player_id"),
    )
    op.create_table(
        "device_links",
        sa.Column("player_id", sa.Integer, autoincrement=False),
        sa.Column("token_hash", sa.LargeBinary, nullable=False),
        sa.Column("expires_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("player_id", name="pk_device_links"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_device_links_player_id"),
        sa.UniqueConstraint("token_hash", name="uq_device_links_token_hash"),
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
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_tallies_match_id", ondelete="CASCADE"),
    )


def _name_everyone() -> None:
    connection = op.get_bind()
    for player in connection.scalars(sa.text("SELECT id FROM players")).all():
        naming = sa.text("UPDATE players SET name = :name WHERE id = :id")
        connection.execute(naming, {"name": generated_name(), "id": player})
