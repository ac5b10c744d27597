"""How a command gives up."""

from typing import NoReturn

import typer


def fail(cause: str | Exception, status: int = 1) -> NoReturn:
    typer.echo(cause, err=True)
    raise typer.Exit(status)
