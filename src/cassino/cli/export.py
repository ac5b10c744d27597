"""`cassino export` and `cassino pyodide`."""

from pathlib import Path
from typing import Annotated

import typer

from cassino.cli.failing import fail

_SOURCE = "Take Pyodide from this folder, or archive made by npm pack, and not through npm."


def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    source: Annotated[Path | None, typer.Option("--pyodide", metavar="FOLDER", help=_SOURCE)] = None,
) -> None:
    """Write a static site that plays with no server, from any folder of any file host."""
    from cassino.web.offline.export import exported, write
    from cassino.web.offline.site import Site

    try:
        if folder.exists() and not folder.is_dir():
            fail(f"{folder} is a file. Name a new or empty folder.")
        if folder.exists() and any(folder.iterdir()):
            fail(f"{folder} is not empty, so nothing was written. Name a new or empty folder.")
        files = exported(Site(_got(source), served=False))
        write(files, folder)
    except OSError as error:
        fail(f"The site can't be written to {folder}: {error}")
    megabytes = sum(map(len, files.values())) / 1e6
    typer.echo(f"Wrote {len(files)} files ({megabytes:.0f} MB) to {folder}. Put it on any file host.")
    typer.echo(f"To try it here: python -m http.server --bind 127.0.0.1 --directory {folder}")


def pyodide(
    source: Annotated[Path | None, typer.Option("--from", metavar="FOLDER", help=_SOURCE)] = None,
) -> None:
    """Get Pyodide, so that this server can offer "Keep for offline"."""
    typer.echo(f'Pyodide is in {_got(source)}. A server that starts from now on offers "Keep for offline".')


def _got(source: Path | None) -> Path:
    from cassino.web.offline.pyodide import PyodideError, get

    try:
        return get(source)
    except PyodideError as error:
        fail(error)
