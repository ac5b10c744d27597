"""Transactions on a database. No caller holds one for longer than its queries take."""

import sqlite3
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa
from sqlalchemy import exc

from cassino.store.database.direct import Query
from cassino.store.database.postgres import is_pooled, limit_waits, postgres_engine
from cassino.store.errors import DatabaseAwayError
from cassino.store.schema.people import people

if TYPE_CHECKING:
    import psycopg

SQLITE_LOCK_WAIT_SECONDS = 5
SQLITE_CONNECTIONS = 80  # One for each of the server's threads, made only when needed.
LOCKED = "database is locked"


class Database:
    def __init__(self, url: sa.URL) -> None:
        self.url = url
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self._sqlite_writer = threading.Lock()
        if self.is_sqlite:
            self._engine = self._snapshots = self._statements = _sqlite_engine(url)
        else:
            self._engine = postgres_engine(url)
            self._snapshots = self._engine.execution_options(isolation_level="REPEATABLE READ")
            self._statements = self._engine.execution_options(isolation_level="AUTOCOMMIT")

    def look_up(self, query: sa.Executable, parameters: Mapping[str, object]) -> Sequence[sa.Row[Any]]:
        """One query sees one moment by itself, so it is spared the cost of a transaction."""
        with self._lone_statement() as connection:
            return connection.execute(query, parameters).all()

    def ask(self, query: Query, parameters: Mapping[str, object]) -> Sequence[Sequence[Any]]:
        """A `look_up` at a fraction of the cost."""
        if not self.is_sqlite:
            return self.look_up(query.select, parameters)
        return [query.read(row) for row in self._on_the_driver(query.sql, {**query.defaults, **parameters})]

    def write_directly(self, sql: str, values: Sequence[object]) -> None:
        """A `write_at_once` for SQLite alone, at a fraction of the cost."""
        with self._in_line():
            self._on_the_driver(sql, values)

    def write_at_once(self, statement: sa.Executable, parameters: Mapping[str, object]) -> None:
        """A lone statement commits by itself, so the write lock is never held through a wait for the GIL."""
        with self._in_line(), self._lone_statement() as connection:
            connection.execute(statement, parameters)

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """All the block's queries see the same moment."""
        with self._transaction(self._snapshots, "BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """All that the block wrote is on disk when it ends, or none of it is.

        PostgreSQL runs many at once. So that none deadlock, lock a player, then matches by id, then the rest.
        """
        # SQLite waits for the write lock only if it is asked for at the start.
        with self._in_line(), self._transaction(self._engine, "BEGIN IMMEDIATE") as connection:
            yield connection

    @property
    def can_listen(self) -> bool:
        with _reporting_absence(), self._engine.connect() as connection:
            return not self.is_sqlite and not is_pooled(connection)

    @contextmanager
    def listening(self, channel: str) -> Iterator["psycopg.Connection"]:
        """A PostgreSQL connection of its own, outside the pool."""
        import psycopg

        arguments, settings = self._engine.dialect.create_connect_args(self._engine.url)
        try:
            with psycopg.connect(*arguments, **settings, autocommit=True) as connection:
                connection.execute(f"LISTEN {channel}")
                yield connection
        except psycopg.Error as error:
            raise DatabaseAwayError(_first_line(error)) from error

    def ping(self) -> None:
        with self.reading() as connection:
            connection.execute(sa.select(people.c.id).limit(1))

    def close(self) -> None:
        self._engine.dispose()

    def _on_the_driver(self, sql: str, values: Mapping[str, object] | Sequence[object]) -> Sequence[Any]:
        with _reporting_absence(), closing(self._engine.raw_connection()) as connection:
            cursor = connection.cursor()
            cursor.execute(sql, values)
            return cursor.fetchall()

    @contextmanager
    def _in_line(self) -> Iterator[None]:
        """SQLite's own wait is to sleep ever longer and try again, which starves some writers."""
        if not self.is_sqlite:
            yield
            return
        if not self._sqlite_writer.acquire(timeout=SQLITE_LOCK_WAIT_SECONDS):
            raise DatabaseAwayError(LOCKED)
        try:
            yield
        finally:
            self._sqlite_writer.release()

    @contextmanager
    def _lone_statement(self) -> Iterator[sa.Connection]:
        with _reporting_absence(), self._statements.connect() as connection:
            if is_pooled(connection):  # Only a transaction can limit the wait there.
                with connection.execution_options(isolation_level="READ COMMITTED").begin():
                    limit_waits(connection)
                    yield connection
            else:
                yield connection

    @contextmanager
    def _transaction(self, engine: sa.Engine, sqlite_begin: str) -> Iterator[sa.Connection]:
        with _reporting_absence(), engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql(sqlite_begin)
            elif is_pooled(connection):
                limit_waits(connection)
            yield connection


@contextmanager
def _reporting_absence() -> Iterator[None]:
    try:
        yield
    except (exc.IntegrityError, exc.DataError, sqlite3.IntegrityError):
        raise  # A lost race or a bad value, which is the caller's affair: the database itself is well.
    except exc.DBAPIError as error:
        raise DatabaseAwayError(_first_line(error.orig)) from error
    except sqlite3.Error as error:
        raise DatabaseAwayError(_first_line(error)) from error
    except exc.TimeoutError as error:
        raise DatabaseAwayError("every connection is busy") from error


def _first_line(error: BaseException | None) -> str:
    return str(error).partition("\n")[0]


def _sqlite_engine(url: sa.URL) -> sa.Engine:
    # Parameters hold seeds and token hashes, which must stay out of errors and so out of logs.
    engine = sa.create_engine(url, hide_parameters=True, pool_size=SQLITE_CONNECTIONS, pool_use_lifo=True)
    sa.event.listen(engine, "connect", _configure_sqlite)
    return engine


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # Left to itself, the driver runs reads and changes of schema outside any transaction.
    connection.isolation_level = None
    connection.execute(f"PRAGMA busy_timeout = {SQLITE_LOCK_WAIT_SECONDS * 1000}")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # Or a deleted name would stay in the file's free space.
