"""`cassino` and `cassino serve`."""

import re
from ipaddress import ip_network
from typing import Annotated

import typer

from cassino.cli.failing import fail
from cassino.cli.version import VersionOption
from cassino.web.server.settings import (
    REQUESTS_A_SECOND,
    LogFormat,
    LogLevel,
    Operator,
    Settings,
    StartingError,
)

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8000
_PAGE = r"https?://[^\s/]+\S*"
_MAILBOX = r"[^\s@:/]+@[^\s@:/]+"

HostOption = Annotated[
    str, typer.Option(envvar="CASSINO_HOST", help="The address to listen on; 0.0.0.0 lets other devices in.")
]
PortOption = Annotated[
    int,
    typer.Option(envvar="CASSINO_PORT", min=0, max=65535, help="The port to listen on; 0 picks a free one."),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        envvar="CASSINO_DATABASE",
        metavar="URL",
        help="Where matches are kept, such as sqlite:///games.db.",
        show_default="a file in your data folder",
    ),
]
WorkersOption = Annotated[
    int, typer.Option(envvar="CASSINO_WORKERS", min=1, help="How many processes answer requests.")
]
ProxyOption = Annotated[
    list[str] | None,
    typer.Option(
        envvar="CASSINO_TRUSTED_PROXY",
        metavar="ADDRESS",
        help="A proxy's address or network, whose X-Forwarded headers are believed. May be repeated.",
    ),
]
RateOption = Annotated[
    int,
    typer.Option(envvar="CASSINO_RATE_LIMIT", min=1, help="Requests a second from one address to a worker."),
]
MetricsOption = Annotated[
    int | None,
    typer.Option(
        envvar="CASSINO_METRICS_PORT", min=1, max=65535, help="Serve Prometheus metrics on loopback."
    ),
]
LevelOption = Annotated[LogLevel, typer.Option(envvar="CASSINO_LOG_LEVEL", help="info logs every request.")]
FormatOption = Annotated[LogFormat, typer.Option(envvar="CASSINO_LOG_FORMAT", help="How the log is written.")]
GradingOption = Annotated[
    bool, typer.Option(envvar="CASSINO_GRADING", help="Grade finished matches, for the players' ratings.")
]
ContactOption = Annotated[
    str | None,
    typer.Option(envvar="CASSINO_CONTACT", help="Your e-mail address or contact page, for the privacy page."),
]
SourceOption = Annotated[
    str | None,
    typer.Option(
        envvar="CASSINO_SOURCE_URL", metavar="URL", help="Where the pages' link to the source leads."
    ),
]


def open_table(
    context: typer.Context,
    port: PortOption = DEFAULT_PORT,
    database: DatabaseOption = None,
    _version: VersionOption = False,
) -> None:
    """Cassino, the classic fishing card game. With no command, opens a table in your browser."""
    sources = (context.get_parameter_source(name) for name in context.params)
    if context.invoked_subcommand is None:
        _run(Settings(LOOPBACK, port, database), open_browser=True)
    elif any(source and source.name == "COMMANDLINE" for source in sources):
        context.fail(f"Put options after the command, as in: cassino {context.invoked_subcommand} --help")


def serve(
    host: HostOption = LOOPBACK,
    port: PortOption = DEFAULT_PORT,
    database: DatabaseOption = None,
    workers: WorkersOption = 1,
    trusted_proxy: ProxyOption = None,
    rate_limit: RateOption = REQUESTS_A_SECOND,
    metrics_port: MetricsOption = None,
    log_level: LevelOption = LogLevel.WARNING,
    log_format: FormatOption = LogFormat.JSON,
    grading: GradingOption = True,
    contact: ContactOption = None,
    source_url: SourceOption = None,
) -> None:
    """Serve the game, without opening a browser."""
    proxies = tuple(map(_network, trusted_proxy or ()))
    settings = Settings(
        host,
        port,
        database,
        workers,
        proxies,
        rate_limit,
        metrics_port,
        log_level,
        log_format,
        grading,
        _operator(contact, source_url),
    )
    _run(settings, open_browser=False)


def _operator(contact: str | None, source_url: str | None) -> Operator:
    if contact and not re.fullmatch(f"{_PAGE}|{_MAILBOX}", contact):
        advice = f"{contact!r} is neither an e-mail address nor an address that begins with https://."
        raise typer.BadParameter(advice, param_hint="--contact")
    if source_url and not re.fullmatch(_PAGE, source_url):
        advice = f"{source_url!r} is not an address that begins with https://."
        raise typer.BadParameter(advice, param_hint="--source-url")
    return Operator(contact, source_url)


def _network(written: str) -> str:
    try:
        return str(ip_network(written))
    except ValueError as error:
        advice = f"{written!r} is not an address like 127.0.0.1, or a network like 10.0.0.0/8."
        raise typer.BadParameter(advice, param_hint="--trusted-proxy") from error


def _run(settings: Settings, *, open_browser: bool) -> None:
    import threading
    import webbrowser

    from cassino.web.server.running import run

    def announce(url: str) -> None:
        typer.echo(f"Cassino is at {url} (Ctrl+C stops it)")
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    try:
        run(settings, announce)
    except StartingError as error:
        fail(error)
    except KeyboardInterrupt:
        typer.echo("Stopped. Your matches are saved.")
