"""`cassino arena`."""

import json
import os
from contextlib import closing
from typing import Annotated

import typer
from typer import Argument, Option

from cassino.cli.rule_options import House, Partners, RuleSet, Seats, house_from, refusing, rules_from

_PLAYER = "A level, random, greedy, sampler40, bluffer, peeker, bot.py:Class, or an engine's command."


def arena(
    a: Annotated[str, Argument(help=_PLAYER)],
    b: Annotated[str, Argument(help="Likewise. It takes every side but A's.")],
    pairs: Annotated[int, Option(min=1, help="How many packs to play, each with A on every side.")] = 200,
    matches: Annotated[bool, Option("--matches", help="Play whole matches, not single rounds.")] = False,
    rules: RuleSet = "classic",
    seats: Seats = None,
    partners: Partners = False,
    house: House = None,
    seed: Annotated[int, Option(help="The first pair's seed; the rest count up from it.")] = 0,
    jobs: Annotated[int | None, Option(min=1, help="Processes to use; by default, one a core.")] = None,
    sprt: Annotated[tuple[float, float], Option(metavar="LOW HIGH", help="Leads for the test to weigh.")] = (
        0,
        0.4,
    ),
    stop_early: Annotated[bool, Option("--stop-early", help="Stop when the test decides.")] = False,
    timeout: Annotated[float, Option(min=0.01, max=3600, help="Seconds a move for a class or command.")] = 10,
    level: Annotated[str, Option(help="The level that a command is asked for.")] = "hard",
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Measure A against B over mirrored pairs. Exits with 1 if either forfeits."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from cassino.lab.arena import report
    from cassino.lab.arena.entrants import check_name
    from cassino.lab.arena.pairs import Contest, ForfeitError, play_pairs
    from cassino.lab.arena.tally import Tally

    if not -100 < sprt[0] < sprt[1] < 100:
        raise typer.BadParameter("Give two leads in points, the lower first.", param_hint="--sprt")
    with refusing():
        check_name(a)
        check_name(b)
        settings = house_from(house) if matches else {"target": None, **house_from(house)}
        contest = Contest((a, b), rules_from(rules, seats, partners, settings), level, timeout)
    tally, forfeit = Tally(*sprt), None
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with (
        progress,
        closing(play_pairs(contest, range(seed, seed + pairs), jobs or os.cpu_count() or 1)) as played,
    ):
        bar = progress.add_task("", total=pairs)
        try:
            for pair in played:
                tally.add(pair)
                progress.update(bar, advance=1, description=report.with_margin(tally.lead, "+.2f"))
                if stop_early and tally.verdict:
                    break
        except ForfeitError as error:
            forfeit = error
        except KeyboardInterrupt:
            console.print("Stopped early.")
    data = report.as_data(contest, tally, seed, forfeit)
    typer.echo(json.dumps(data) if as_json else "\n".join(report.as_lines(contest, tally, forfeit)))
    raise typer.Exit(1 if forfeit else 0)
