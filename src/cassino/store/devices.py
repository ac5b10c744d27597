"""One-time links that let another browser in as the same player."""

from datetime import datetime

import sqlalchemy as sa

from cassino.store.database.transactions import Database
from cassino.store.players import lock_player, token_hash
from cassino.store.schema.players import device_links, devices


def replace_link(database: Database, player_id: int, link: str, expires_at: datetime) -> None:
    with database.writing() as connection:
        lock_player(connection, player_id)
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
