"""`cassino` and `cassino serve`."""

from contextlib import closing
from typing import Annotated

import typer

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8000

HostOption = Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 lets other devices in.")]
PortOption = Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on; 0 picks a free one.")]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help="Where matches are kept, such as sqlite:///games.db.",
        show_default="a file in your data folder",
    ),
]


def open_table(
    context: typer.Context, port: PortOption = DEFAULT_PORT, database: DatabaseOption = None
) -> None:
    """Cassino, the classic fishing card game. With no command, opens a table in your browser."""
    if context.invoked_subcommand is None:
        _run(LOOPBACK, port, database, open_browser=True)
    elif port != DEFAULT_PORT or database is not None:
        context.fail(f"Put options after the command, as in: cassino {context.invoked_subcommand} --help")


def serve(
    host: HostOption = LOOPBACK, port: PortOption = DEFAULT_PORT, database: DatabaseOption = None
) -> None:
    """Serve the game, without opening a browser."""
    _run(host, port, database, open_browser=False)


def _run(address: str, port: int, database_url: str | None, *, open_browser: bool) -> None:
    import signal
    import threading
    import webbrowser

    from cassino.hosting.host import Host
    from cassino.store.opening import OpeningError, open_database
    from cassino.web.app import create_app
    from cassino.web.server import ListeningError, Server, listen

    def announce(url: str) -> None:
        typer.echo(f"Cassino is at {url} (Ctrl+C stops it)")
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    try:
        with listen(address, port) as listener, closing(Host(open_database(database_url))) as host:
            # A plain `kill` then stops the server as Ctrl+C does, closing the database and the workers.
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            Server(create_app(host), listener, announce).run()
    except (ListeningError, OpeningError) as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from error
    except KeyboardInterrupt:
        typer.echo("Stopped. Your matches are saved.")
