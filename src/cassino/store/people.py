"""People. Each of their browsers is known by a secret token, of which only a hash is kept.

A one-time link lets another browser in as the same person.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from cassino.store.database.transactions import Database
from cassino.store.friends import revise_friends_matches_of
from cassino.store.schema.people import device_links, devices, people


@dataclass(frozen=True)
class StoredPerson:
    id: int
    name: str
    name_hidden: bool
    created_at: datetime


class Holder(NamedTuple):
    player: int
    is_idle: bool


_PEOPLE = sa.select(people.c.id, people.c.name, people.c.name_hidden, people.c.created_at)
_HASHES: sa.BindParameter[list[bytes]] = sa.bindparam("hashes", expanding=True)
_HOLDERS = sa.union_all(
    sa.select(people.c.token_hash, people.c.id, people.c.idle_since).where(people.c.token_hash.in_(_HASHES)),
    sa.select(devices.c.token_hash, people.c.id, people.c.idle_since)
    .join_from(devices, people)
    .where(devices.c.token_hash.in_(_HASHES)),
)


def add_person(database: Database, token: str, name: str, now: datetime) -> int:
    insert = people.insert().values(token_hash=token_hash(token), name=name, created_at=now)
    with database.writing() as connection:
        player: int = connection.execute(insert.returning(people.c.id)).scalar_one()
    return player


def find_holders(database: Database, tokens: Sequence[str]) -> dict[str, Holder]:
    """By token, in the order given, leaving out those that are nobody's."""
    hashes = {token: token_hash(token) for token in tokens}
    with database.reading() as connection:
        rows = connection.execute(_HOLDERS, {"hashes": list(hashes.values())})
        found = {hashed: Holder(player, bool(idle_since)) for hashed, player, idle_since in rows}
    return {token: found[hashed] for token, hashed in hashes.items() if hashed in found}


def mark_back(database: Database, player_id: int) -> bool:
    """Lift the mark of an idle person. False if they have just been deleted."""
    lifting = people.update().where(people.c.id == player_id).values(idle_since=None)
    with database.writing() as connection:
        return connection.execute(lifting).rowcount == 1


def read_person(database: Database, player_id: int) -> StoredPerson:
    with database.reading() as connection:
        return StoredPerson(*connection.execute(_PEOPLE.where(people.c.id == player_id)).one())


def all_people(database: Database) -> list[StoredPerson]:
    with database.reading() as connection:
        return [StoredPerson(*row) for row in connection.execute(_PEOPLE.order_by(people.c.id))]


def set_name(database: Database, player_id: int, name: str) -> None:
    with database.writing() as connection:
        connection.execute(people.update().where(people.c.id == player_id).values(name=name))
        revise_friends_matches_of(connection, player_id)


def set_name_hidden(database: Database, player_id: int, *, hidden: bool) -> None:
    with database.writing() as connection:
        connection.execute(people.update().where(people.c.id == player_id).values(name_hidden=hidden))
        revise_friends_matches_of(connection, player_id)


def lock_person(connection: sa.Connection, player_id: int) -> None:
    """Others may still add rows that refer to the player."""
    own = sa.select(people.c.id).where(people.c.id == player_id)
    connection.execute(own.with_for_update(key_share=True))


def token_hash(token: str) -> bytes:
    # A token is 256 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(token.encode(errors="replace")).digest()


def replace_link(database: Database, player_id: int, link: str, expires_at: datetime) -> None:
    with database.writing() as connection:
        lock_person(connection, player_id)
        forget_link(connection, player_id)
        row = {"player_id": player_id, "token_hash": token_hash(link), "expires_at": expires_at}
        connection.execute(device_links.insert(), row)


def forget_link(connection: sa.Connection, player_id: int) -> None:
    connection.execute(device_links.delete().where(device_links.c.player_id == player_id))


def maker_of_link(database: Database, link: str, now: datetime) -> int | None:
    with database.reading() as connection:
        player: int | None = connection.scalar(sa.select(device_links.c.player_id).where(_is_live(link, now)))
    return player


def spend_link(database: Database, link: str, token: str, now: datetime) -> int | None:
    """Make `token` one of the link's maker's. Of two requests that race, only one deletes the link."""
    spending = device_links.delete().where(_is_live(link, now)).returning(device_links.c.player_id)
    with database.writing() as connection:
        player: int | None = connection.scalar(spending)
        if player is not None:
            connection.execute(devices.insert(), {"token_hash": token_hash(token), "player_id": player})
    return player


def _is_live(link: str, now: datetime) -> sa.ColumnElement[bool]:
    return sa.and_(device_links.c.token_hash == token_hash(link), device_links.c.expires_at > now)
