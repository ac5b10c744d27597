"""A backup is one SQLite file, whichever database it came from and whichever it goes to."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from cassino.store.database.opening import connect, open_database
from cassino.store.database.postgres import Turn, is_postgres, take_turn
from cassino.store.database.revisions import known_revisions, peek, revision_of, revision_of_file
from cassino.store.database.transactions import Database
from cassino.store.errors import DatabaseAwayError
from cassino.store.schema import whole_schema

ROWS_AT_ONCE = 2000


class BackupError(Exception):
    """The message is one line that says why, and what to do."""


def back_up(url: str | None, file: Path) -> None:
    """Copy the database as it was at one moment, changing nothing in it. The file appears only when whole."""
    with _explained(f"Can't back up to {file}"), closing(connect(url)) as source:
        if file.exists():
            raise BackupError(f"{file} exists already. Choose another name, or delete it first.")
        with TemporaryDirectory(dir=file.parent, prefix=".cassino-") as folder:
            draft = Path(folder, "backup.db")
            draft.touch(mode=0o600)
            if source.is_sqlite:
                _copy_file(Path(str(source.url.database)), draft)
            else:
                _copy_postgres(source, draft)
            with closing(sqlite3.connect(draft)) as copy:
                copy.execute("PRAGMA journal_mode = DELETE")  # So that it opens in a read-only folder.
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            draft.replace(file)


def restore(file: Path, url: str | None) -> None:
    """Fill an empty database from a backup, wholly or not at all. The backup is only read."""
    with _explained(f"Can't restore {file}"), TemporaryDirectory() as folder:
        upgraded = Path(folder, "backup.db")
        _copy_file(file, upgraded)
        with closing(_open_file(upgraded)) as source, closing(open_database(url)) as target:
            _copy_rows(source, target)


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BackupError(f"{failure}: {error.strerror}.") from error
    except (DatabaseAwayError, sqlite3.Error) as error:
        raise BackupError(f"{failure}: {error}.") from error
    except sa.exc.IntegrityError as error:
        raise BackupError(f"{failure}: its rows contradict each other or the database's.") from error


def _open_file(file: Path) -> Database:
    return open_database(sa.URL.create("sqlite", database=str(file)).render_as_string())


def _copy_file(file: Path, to: Path) -> None:
    revision = revision_of_file(file)
    if revision is None:
        fault = (
            f"{file} is no Cassino database" if file.exists() else f"There is no Cassino database at {file}"
        )
        raise BackupError(f"{fault}. Check the name.")
    if revision not in known_revisions():
        raise BackupError(f"{file} was made by a newer Cassino. Upgrade Cassino first.")
    with closing(peek(file)) as source, closing(sqlite3.connect(to)) as copy:
        source.backup(copy)


def _copy_postgres(source: Database, to: Path) -> None:
    with source.reading() as connection:
        revision = revision_of(connection)
    if revision is None:
        raise BackupError("That database holds nothing of Cassino's. Check --database.")
    if revision != known_revisions()[0]:
        raise BackupError("That database is from another release of Cassino. Back it up with that release.")
    with closing(_open_file(to)) as target:
        _copy_rows(source, target)


def _copy_rows(source: Database, target: Database) -> None:
    tables = whole_schema().sorted_tables
    with source.reading() as reader, target.writing() as writer:
        take_turn(writer, Turn.SCHEMA)
        if any(writer.execute(table.select().limit(1)).first() for table in tables):
            raise BackupError("That database has been used. Restore into a new one, before serving from it.")
        for table in tables:
            rows = reader.execute(table.select().execution_options(yield_per=ROWS_AT_ONCE))
            for some in rows.partitions():
                writer.execute(table.insert(), [dict(zip(table.c.keys(), row, strict=True)) for row in some])
            # Or the next row would be given the first one's number.
            if is_postgres(writer) and (number := table.autoincrement_column) is not None:
                numbers = sa.func.pg_get_serial_sequence(table.name, number.name)
                writer.execute(sa.select(sa.func.setval(numbers, sa.func.max(number))))
