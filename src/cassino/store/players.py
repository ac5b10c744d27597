"""Players. Each of their browsers is known by a secret token, of which only a hash is kept."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from cassino.store.database.transactions import Database
from cassino.store.generated_names import generated_name
from cassino.store.schema.players import devices, players
from cassino.store.seating import revise_tables_of


@dataclass(frozen=True)
class StoredPlayer:
    id: int
    name: str
    name_hidden: bool
    created_at: datetime


_PLAYERS = sa.select(players.c.id, players.c.name, players.c.name_hidden, players.c.created_at)
_HASHES: sa.BindParameter[list[bytes]] = sa.bindparam("hashes", expanding=True)
_HOLDERS = sa.union_all(
    sa.select(players.c.token_hash, players.c.id).where(players.c.token_hash.in_(_HASHES)),
    sa.select(devices.c.token_hash, devices.c.player_id).where(devices.c.token_hash.in_(_HASHES)),
)


def add_player(database: Database, token: str, now: datetime) -> int:
    insert = players.insert().values(token_hash=token_hash(token), name=generated_name(), created_at=now)
    with database.writing() as connection:
        player: int = connection.execute(insert.returning(players.c.id)).scalar_one()
    return player


def find_players(database: Database, tokens: Sequence[str]) -> dict[str, int]:
    """By token, in the order given, leaving out those that are nobody's."""
    hashes = {token: token_hash(token) for token in tokens}
    with database.reading() as connection:
        found = {row[0]: row[1] for row in connection.execute(_HOLDERS, {"hashes": list(hashes.values())})}
    return {token: found[hashed] for token, hashed in hashes.items() if hashed in found}


def read_player(database: Database, player_id: int) -> StoredPlayer:
    with database.reading() as connection:
        return StoredPlayer(*connection.execute(_PLAYERS.where(players.c.id == player_id)).one())


def all_players(database: Database) -> list[StoredPlayer]:
    with database.reading() as connection:
        return [StoredPlayer(*row) for row in connection.execute(_PLAYERS.order_by(players.c.id))]


def set_name(database: Database, player_id: int, name: str) -> None:
    with database.writing() as connection:
        connection.execute(players.update().where(players.c.id == player_id).values(name=name))
        revise_tables_of(connection, player_id)


def set_name_hidden(database: Database, player_id: int, *, hidden: bool) -> None:
    with database.writing() as connection:
        connection.execute(players.update().where(players.c.id == player_id).values(name_hidden=hidden))
        revise_tables_of(connection, player_id)


def lock_player(connection: sa.Connection, player_id: int) -> None:
    """Others may still add rows that refer to the player."""
    own = sa.select(players.c.id).where(players.c.id == player_id)
    connection.execute(own.with_for_update(key_share=True))


def token_hash(token: str) -> bytes:
    # A token is 256 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(token.encode(errors="replace")).digest()
