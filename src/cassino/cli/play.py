"""`cassino play`."""

from contextlib import suppress
from typing import Annotated

import typer

from cassino.cli.rule_options import House, Partners, RuleSet, Seats, house_from, refusing, rules_from


def play(
    level: Annotated[
        str, typer.Option(help="beginner or easy (one round); casual, medium, sharp or hard (to the target).")
    ] = "easy",
    rules: RuleSet = "classic",
    seats: Seats = None,
    partners: Partners = False,
    house: House = None,
    seed: Annotated[int | None, typer.Option(help="The same number deals the same cards.")] = None,
) -> None:
    """Play a match against the computer in the terminal."""
    from rich.console import Console

    from cassino import new_match
    from cassino.cli.terminal import Terminal
    from cassino.players.levels import level_named, with_usual_length

    with refusing():
        opponent = level_named(level)
        settings = with_usual_length(house_from(house), [level])
        match = new_match(rules_from(rules, seats, partners, settings), seed=seed)
    with suppress(EOFError, KeyboardInterrupt):
        Terminal(match, opponent, Console(highlight=False)).play()
    if not match.over:
        typer.echo("\nYou left the match.")
