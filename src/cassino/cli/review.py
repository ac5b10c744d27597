"""`cassino review`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from cassino.cli.record_file import open_record


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The record of a match, finished or not.")],
    seat: Annotated[
        int | None, typer.Option(help="Whose play, from 1. By default, the first seat that is no computer.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Judge each of a seat's moves in a record, and say why the match was won or lost."""
    from rich.console import Console
    from rich.progress import Progress

    from cassino.cli.review_lines import review_lines
    from cassino.coach.reviews.review import review as review_of
    from cassino.game.record import computer_tag

    record = open_record(file, may_stop=True)
    seats = range(1, record.match.rules.seats + 1)
    if seat is None:
        seat = next((each for each in seats if computer_tag(each - 1) not in record.tags), 1)
    if seat not in seats:
        raise typer.BadParameter(f"This match has seats 1 to {seats[-1]}, not {seat}.", param_hint="--seat")
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Reviewing")
        made = review_of(
            record.match, seat - 1, lambda done, total: progress.update(bar, completed=done, total=total)
        )
    typer.echo(json.dumps(made) if as_json else "\n".join(review_lines(record, seat - 1, made)))
