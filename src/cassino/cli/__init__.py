"""The `cassino` command: one file a subcommand, each importing what it needs only when it runs."""

import typer

from cassino.cli.engine import engine
from cassino.cli.serve import open_table, serve

# A traceback that showed local variables could show a seed.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(open_table)
app.command()(serve)
app.command()(engine)


def main() -> None:
    app(prog_name="cassino")
