"""Which revision of the schema a database has, found without changing a byte of it."""

import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory


def migrations(connection: sa.Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "cassino.store:migrations")
    return config


def known_revisions() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory.from_config(migrations()).walk_revisions()]


def revision_of(connection: sa.Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def revision_of_file(file: Path) -> str | None:
    """None unless it is a SQLite file that can be read and has one."""
    try:
        with closing(peek(file)) as connection:
            row = connection.execute("SELECT version_num FROM alembic_version").fetchone()
    except sqlite3.Error:
        return None
    return str(row[0]) if row else None


def peek(file: Path) -> sqlite3.Connection:
    # A writer folds any log into the file as it closes, and a reader leaves a log where there was none.
    file = file.resolve()
    mode = "ro" if Path(f"{file}-wal").exists() else "rw"
    return sqlite3.connect(f"{file.as_uri()}?mode={mode}", uri=True)
