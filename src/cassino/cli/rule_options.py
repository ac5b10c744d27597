"""The options that choose a game, for every command that plays one."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated

import typer

from cassino.cli.failing import fail
from cassino.game.errors import CassinoError
from cassino.game.families import FAMILIES
from cassino.game.rules import Rules
from cassino.text import either

RuleSet = Annotated[str, typer.Option(help=f"{either(FAMILIES)}.")]
Seats = Annotated[int | None, typer.Option(help="2, 3 or 4.", show_default="the fewest that can play")]
Partners = Annotated[bool, typer.Option("--partners", help="Four seats play as two partnerships.")]
House = Annotated[
    list[str] | None,
    typer.Option(
        metavar="SETTING",
        help="A house rule, like royal, sweeps=cancelling or target=31. Repeatable.",
    ),
]


@contextmanager
def refusing() -> Iterator[None]:
    """Show what the game refuses as one line, and exit as for any other bad option."""
    try:
        yield
    except CassinoError as error:
        fail(error, status=2)


def house_from(options: list[str] | None) -> dict[str, object]:
    settings: dict[str, object] = {}
    for written in options or ():
        setting, equals, value = written.lower().partition("=")
        number = value.isdecimal() and len(value) < 10
        settings[setting.replace("-", "_")] = int(value) if number else value if equals else True
    return settings


def rules_from(name: str, seats: int | None, partners: bool, house: Mapping[str, object]) -> Rules:
    seating = ({} if seats is None else {"seats": seats}) | ({"partners": True} if partners else {})
    return Rules.named(name, **{**seating, **house})
