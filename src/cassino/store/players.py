"""Players. Each is known by a secret token, of which only a hash is kept."""

import hashlib
from datetime import datetime

import sqlalchemy as sa

from cassino.store.database import Database
from cassino.store.tables.players import players


def add_player(database: Database, token: str, now: datetime) -> int:
    insert = players.insert().values(token_hash=_hash(token), created_at=now)
    with database.writing() as connection:
        connection.execute(insert)
        player: int = connection.execute(_holder_of(token)).scalar_one()
    return player


def find_player(database: Database, token: str) -> int | None:
    with database.reading() as connection:
        player: int | None = connection.scalar(_holder_of(token))
    return player


def _holder_of(token: str) -> sa.Select[int]:
    return sa.select(players.c.id).where(players.c.token_hash == _hash(token))


def _hash(token: str) -> bytes:
    # A token is 256 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(token.encode()).digest()
