"""Transactions on a database. No caller holds one for longer than its queries take."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa
from sqlalchemy import exc

from cassino.store.tables.players import players

SQLITE_LOCK_WAIT_SECONDS = 5


class DatabaseAwayError(Exception):
    """The database can't be reached, read or written just now. The message is the driver's."""


class Database:
    def __init__(self, url: sa.URL) -> None:
        self._is_sqlite = url.get_backend_name() == "sqlite"
        # Parameters hold seeds and token hashes, which must stay out of errors and so out of logs.
        self._engine = sa.create_engine(url, hide_parameters=True, pool_pre_ping=not self._is_sqlite)
        if self._is_sqlite:
            sa.event.listen(self._engine, "connect", _configure_sqlite)

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """All that the block wrote is on disk when it ends, or none of it is."""
        # SQLite waits for the write lock only if it is asked for at the start.
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    def ping(self) -> None:
        with self.reading() as connection:
            connection.execute(sa.select(players.c.id).limit(1))

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, sqlite_begin: str) -> Iterator[sa.Connection]:
        try:
            with self._engine.begin() as connection:
                if self._is_sqlite:
                    connection.exec_driver_sql(sqlite_begin)
                yield connection
        except exc.IntegrityError:
            raise  # A lost race, which the caller settles: the database itself is well.
        except exc.DBAPIError as error:
            raise DatabaseAwayError(str(error.orig).partition("\n")[0]) from error
        except exc.TimeoutError as error:
            raise DatabaseAwayError("every connection is busy") from error


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # Left to itself, the driver runs reads and changes of schema outside any transaction.
    connection.isolation_level = None
    connection.execute(f"PRAGMA busy_timeout = {SQLITE_LOCK_WAIT_SECONDS * 1000}")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # Or a deleted name would stay in the file's free space.
