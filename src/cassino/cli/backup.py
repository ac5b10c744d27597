"""`cassino backup` and `cassino restore`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from cassino.cli.failing import fail
from cassino.cli.serve import DatabaseOption


def backup(
    file: Annotated[Path, typer.Argument(help="The file to make.")], database: DatabaseOption = None
) -> None:
    """Copy the database to one SQLite file. The server can keep running."""
    from cassino.store.database.backup import back_up

    with _reported():
        back_up(database, file)
    typer.echo(f"Backed up to {file}. Keep it private: every daily's cards can be worked out from it.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file from `cassino backup`.")],
    database: DatabaseOption = None,
) -> None:
    """Fill an empty SQLite or PostgreSQL database from a backup."""
    from cassino.store.database.backup import restore

    with _reported():
        restore(file, database)
    typer.echo(f"Restored {file}.")


@contextmanager
def _reported() -> Iterator[None]:
    from cassino.store.database.backup import BackupError
    from cassino.store.errors import OpeningError

    try:
        yield
    except (BackupError, OpeningError) as error:
        fail(error)
