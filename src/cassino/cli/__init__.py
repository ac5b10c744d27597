"""The `cassino` command: one file a subcommand, each importing what it needs only when it runs."""

import typer

from cassino.cli.arena import arena
from cassino.cli.backup import backup, restore
from cassino.cli.bench import bench
from cassino.cli.bot import bot
from cassino.cli.engine import engine
from cassino.cli.export import export, pyodide
from cassino.cli.names import names
from cassino.cli.play import play
from cassino.cli.rate import rate
from cassino.cli.review import review
from cassino.cli.serve import open_table, serve
from cassino.cli.streams import tolerate_any_encoding
from cassino.cli.train import train
from cassino.cli.verify import verify

# A traceback that showed local variables could show a seed.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(open_table)
app.command()(serve)
app.command()(play)
app.command()(engine)
app.command()(train)
app.command()(bench)
app.command()(arena)
app.command()(bot)
app.command()(verify)
app.command()(review)
app.command()(rate)
app.command()(export)
app.command()(pyodide)
app.command()(backup)
app.command()(restore)
app.add_typer(names, name="names")


def main() -> None:
    tolerate_any_encoding()
    app(prog_name="cassino")
