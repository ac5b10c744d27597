"""`cassino train`."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Literal

import typer


def train(
    network: Annotated[Literal["standard", "general"], typer.Argument(help="Which of hard's networks.")],
    output: Annotated[Path, typer.Argument(dir_okay=False, help="The weights file to write, ending in .gz.")],
    rounds: Annotated[int, typer.Option(min=1, help="Rounds of self-play.")] = 3_000_000,
) -> None:
    """Train one of hard's networks from nothing. Run it again to resume from its checkpoint."""
    if not (find_spec("numpy") and find_spec("scipy")):
        raise typer.BadParameter("Training needs NumPy and SciPy: install the package's train extra.")
    if output.suffix != ".gz" or not output.parent.is_dir():
        raise typer.BadParameter("Name a .gz file in a folder that exists.", param_hint="OUTPUT")
    from rich.progress import Progress

    from cassino.lab.training import train as training

    with Progress() as progress:
        bar = progress.add_task("", total=rounds)
        for played, error in training.train(network, rounds, output):
            progress.update(bar, completed=played, description=f"squared error {error:.3f}")
