"""`cassino bot`."""

import signal
from contextlib import ExitStack
from functools import partial
from typing import Annotated

import typer
from typer import Argument, Option

from cassino.cli.failing import fail
from cassino.cli.rule_options import refusing
from cassino.game.errors import CassinoError

_PLAYER = "A level, random, greedy, sampler40, bluffer, bot.py:Class, or an engine's command."


def bot(
    player: Annotated[str, Argument(help=_PLAYER)],
    join: Annotated[str, Option(metavar="URL", help="The invitation to a friends' table.")],
    name: Annotated[str | None, Option(help="What the table calls it, after the word Bot.")] = None,
    seat: Annotated[int | None, Option(min=1, help="From 1; by default, the first free one.")] = None,
    seed: Annotated[int, Option(help="The seed that the player is given with each view.")] = 0,
    timeout: Annotated[float, Option(min=0.01, max=3600, help="Seconds a move for a class or command.")] = 10,
    level: Annotated[str, Option(help="The level that a command is asked for.")] = "hard",
    wait: Annotated[float, Option(min=0, help="Seconds to wait for a server that has gone.")] = 600,
) -> None:
    """Sit a player down at a friends' table, marked as a bot, and play until the match is over."""
    from cassino.hosting.people.names import choose_name, fitted_name
    from cassino.lab.arena.entrants import fair_player, short_name
    from cassino.lab.bot.connection import Connection
    from cassino.lab.bot.guest import Guest

    with ExitStack() as cleanup:
        # Being told to stop is like Ctrl-C, so the bot leaves its seat then too.
        usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
        cleanup.callback(signal.signal, signal.SIGTERM, usual)
        with refusing():
            connection = Connection(join)
            chooser = fair_player(player, level, timeout, cleanup)
            name = fitted_name(short_name(player)) if name is None else choose_name(name)
        guest = Guest(connection, chooser, seed, wait, partial(typer.echo, err=True))
        try:
            view = guest.visit(name, seat and seat - 1)
        except CassinoError as error:
            fail(error)
    typer.echo(f"The match is over. Points by seat: {', '.join(map(str, view['scores']))}.")
