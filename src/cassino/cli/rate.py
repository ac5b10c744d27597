"""`cassino rate`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cassino.cli.failing import fail
from cassino.cli.record_file import open_record
from cassino.text import either

if TYPE_CHECKING:
    from cassino.game.record import Record


def rate(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Records of matches, oldest first.")],
    seat: Annotated[
        int | None,
        typer.Option(
            min=1, max=4, help="Whose play, from 1. By default, the first seat that is no computer."
        ),
    ] = None,
    rules: Annotated[
        str | None, typer.Option(help="The rule set to rate.", show_default="that of the first rated record")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the rating as JSON.")] = False,
) -> None:
    """Rate a seat's moves in some records, on a scale where medium is 1500."""
    from cassino.coach.rating.calibration import SCALES
    from cassino.coach.rating.grading import GradedRound, grade_match
    from cassino.coach.rating.scale import Rater, rating_json
    from cassino.game.record import computer_tag

    if rules is not None and rules not in SCALES:
        raise typer.BadParameter(f"Choose {either(SCALES)}, not {rules!r}.", param_hint="--rules")
    rounds: list[GradedRound] = []
    for file, record in [(file, open_record(file)) for file in files]:
        seats = range(record.match.rules.seats)
        own = seat - 1 if seat else next((each for each in seats if computer_tag(each) not in record.tags), 0)
        if own not in seats:
            fail(f"{file} has seats 1 to {len(seats)}, not {seat}.", 2)
        if why := _why_unrated(record, own, rules):
            typer.echo(f"{file} is left out: {why}.", err=True)
            continue
        rules = record.match.rules.name
        rounds += grade_match(record.match, own).rounds
    rating = Rater(SCALES[rules]).after(rounds) if rules and rounds else None
    if as_json:
        typer.echo(json.dumps(rating_json(rating)))
    elif rules and rating:
        counted = f"{rating.rounds} {'round' if rating.rounds == 1 else 'rounds'} of {rules}"
        typer.echo(
            f"{rating.rating} ± {rating.plus_minus}, from {counted}{' (provisional)' * rating.provisional}"
        )
        typer.echo(", ".join(f"{name} {level.elo}" for name, level in SCALES[rules].levels.items()))
    else:
        typer.echo("There is no round to rate.")


def _why_unrated(record: "Record", seat: int, rules: str | None) -> str | None:
    from cassino.coach.rating.calibration import SCALES
    from cassino.coach.rating.grading import is_gradable

    played = record.match.rules
    if played.name not in SCALES:
        return f"{played.family.title} has no rating"
    if not is_gradable(played):
        return "only matches for two with no house rule are rated"
    if rules not in (None, played.name):
        return f"it is {played.name}, and this rating is for {rules}"
    if "Practice" in record.tags:
        return "it was practice"
    if f"StandIn{seat + 1}" in record.tags:
        return "the computer made some of the seat's moves"
    if not record.match.rounds[0].over:
        return "it has no finished round"
    return None
