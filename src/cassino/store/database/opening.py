"""Opening a database: find it, bring its schema up to date, and make sure that it can be written."""

import sqlite3
import sys
import time
from contextlib import suppress
from pathlib import Path

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.util import CommandError
from sqlalchemy.exc import ArgumentError

from cassino.store.database.postgres import Turn, take_turn
from cassino.store.database.revisions import known_revisions, migrations, revision_of_file
from cassino.store.database.transactions import LOCKED, Database
from cassino.store.errors import DatabaseAwayError, OpeningError
from cassino.store.schema.people import people

EXAMPLE = "--database sqlite:///games.db"
START_WAIT_SECONDS = 20
OLDEST_SQLITE = (3, 35)
"""The first with RETURNING."""


def open_database(url: str | None, *, create: bool = True) -> Database:
    """Open the database at a SQLAlchemy URL, or else the one in the user's data folder."""
    database = connect(url)
    if (file := _file_of(database.url)) and not file.exists():
        if not create:
            raise OpeningError(f"There is no Cassino database at {file}. Check the name.")
        with suppress(OSError):  # SQLite will report it.
            file.touch(mode=0o600)  # It holds the daily's secret, and its logs take the same mode.
    try:
        _prepare(database)
    except DatabaseAwayError as error:
        database.close()
        raise _unwritable(database.url, str(error)) from error
    except CommandError as error:
        database.close()
        raise _too_new(database.url) from error
    return database


def connect(url: str | None) -> Database:
    """The database as it is, neither made nor migrated."""
    try:
        address = _default_address() if url is None else sa.make_url(url)
        if address.get_backend_name() not in ("sqlite", "postgresql", "postgres"):
            raise ArgumentError
        if address.get_backend_name() == "sqlite":
            _check_sqlite_version()
            _check_sqlite_file(address)
        return Database(address)
    except (ArgumentError, TypeError, ValueError) as error:
        # The URL is not repeated, because it may hold a password.
        raise OpeningError(f"That is not a database URL that Cassino can read. Try {EXAMPLE}") from error
    except ImportError as error:
        if address.get_backend_name() != "sqlite":
            raise OpeningError(
                f"PostgreSQL needs a driver. Run {sys.executable} -m pip install 'psycopg[binary]', "
                f"or use {EXAMPLE}"
            ) from error
        raise OpeningError(
            f"That database needs the Python package {error.name}. Install it, or use {EXAMPLE}"
        ) from error


def _prepare(database: Database) -> None:
    """Of servers that start together, one migrates and the others wait for it."""
    deadline = time.monotonic() + START_WAIT_SECONDS
    while True:
        try:
            with database.writing() as connection:
                take_turn(connection, Turn.SCHEMA)
                _migrate(connection)
                # Changes nothing, but a read-only database refuses it now rather than at the first move.
                connection.execute(people.delete().where(sa.false()))
            return
        except DatabaseAwayError as error:
            # SQLite does not wait at all while another process is switching a new file to WAL.
            if str(error) != LOCKED or time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def _default_address() -> sa.URL:
    folder = platformdirs.user_data_path("cassino", appauthor=False)
    address = sa.URL.create("sqlite", database=str(folder / "cassino.db"))
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unwritable(address, f"its folder can't be made: {error.strerror}") from error
    return address


def _file_of(address: sa.URL) -> Path | None:
    is_file = address.get_backend_name() == "sqlite" and "uri" not in address.query
    return Path(address.database or "") if is_file else None


def _check_sqlite_version() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        needed, found = (".".join(map(str, each)) for each in (OLDEST_SQLITE, sqlite3.sqlite_version_info))
        raise OpeningError(
            f"Cassino needs SQLite {needed} or later, and this Python has {found}. "
            "Upgrade SQLite, or use a Python that comes with a newer one."
        )


def _check_sqlite_file(address: sa.URL) -> None:
    """Name the causes that SQLite would report vaguely, or not at all."""
    if (file := _file_of(address)) is None:
        return
    if address.host:
        raise OpeningError(f"A SQLite URL has three slashes before the file's name, as in {EXAMPLE}")
    if not address.database or address.database == ":memory:":
        raise OpeningError(f"A database in memory would lose every match. Name a file, as in {EXAMPLE}")
    try:
        if file.is_dir():
            raise _unwritable(address, "it is a folder")
        if not file.parent.is_dir():
            raise _unwritable(address, f"there is no folder {file.parent}")
    except OSError as error:
        raise _unwritable(address, str(error.strerror)) from error
    # Asked before connecting, since even the settings of a connection can change the file.
    if revision_of_file(file) not in (None, *known_revisions()):
        raise _too_new(address)


def _migrate(connection: sa.Connection) -> None:
    command.upgrade(migrations(connection), "head")


def _too_new(address: sa.URL) -> OpeningError:
    return OpeningError(
        f"The database {_name(address)} was made by a newer Cassino or by another program. "
        f"Upgrade Cassino, or choose another with {EXAMPLE}"
    )


def _unwritable(address: sa.URL, cause: str) -> OpeningError:
    return OpeningError(
        f"Can't write to the database {_name(address)} ({cause}). Mend that, or choose another with {EXAMPLE}"
    )


def _name(address: sa.URL) -> str:
    if address.get_backend_name() == "sqlite":
        return str(address.database)
    return address.set(query={}).render_as_string(hide_password=True)
