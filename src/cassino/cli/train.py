"""`cassino train`."""

import zlib
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer


def train(
    network: Annotated[
        str, typer.Argument(help="Which of hard's networks: standard, general, or a rule set without builds.")
    ],
    output: Annotated[Path, typer.Argument(dir_okay=False, help="The weights file to write, ending in .gz.")],
    rounds: Annotated[int, typer.Option(min=1, help="Rounds of self-play.")] = 1_500_000,
    start: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="A weights file to go on from.")
    ] = None,
) -> None:
    """Train one of hard's networks. Run it again to resume from its checkpoint."""
    if not find_spec("numpy"):
        raise typer.BadParameter("Training needs NumPy: install the package's train extra.")
    if output.suffix != ".gz" or not output.parent.is_dir():
        raise typer.BadParameter("Name a .gz file in a folder that exists.", param_hint="OUTPUT")
    from rich.progress import Progress

    from cassino.lab.training.train import GAMES
    from cassino.lab.training.train import train as training
    from cassino.players.network.weights import read_weights

    if network not in GAMES:
        raise typer.BadParameter(f"Choose one of {', '.join(GAMES)}.", param_hint="NETWORK")
    try:
        first = read_weights(start, network) if start else None
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise typer.BadParameter(f"It is not a file of weights. {error}", param_hint="--start") from error
    with Progress() as progress:
        bar = progress.add_task("", total=rounds)
        for played, squared in training(network, rounds, output, first):
            progress.update(bar, completed=played, description=f"squared error {squared:.3f}")
