"""`cassino --version`."""

from typing import Annotated

import typer

from cassino.players.levels import ENGINE_VERSION


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"cassino {version('cassino')} (engine {ENGINE_VERSION})")
        raise typer.Exit


VersionOption = Annotated[
    bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
]
