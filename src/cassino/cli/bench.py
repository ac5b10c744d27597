"""`cassino bench`."""

import json
from typing import Annotated

import typer


def bench(
    seconds: Annotated[float, typer.Option(min=0.01, max=600, help="Time to spend on each figure.")] = 1.5,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Measure the engine and the levels on one core."""
    from cassino.lab.bench.figures import measure

    figures = measure(seconds)
    if as_json:
        typer.echo(json.dumps(figures))
        return
    hearts = figures["hearts_moves_per_second"]
    lines = {
        "engine": "compiled" if figures["compiled"] else "interpreted",
        "random rounds": f"{figures['random_rounds_per_second']:,.0f} a second",
        "random moves": f"{figures['random_moves_per_second']:,.0f} a second",
        "OpenSpiel Hearts": f"{hearts:,.0f} moves a second" if hearts else "install open_spiel to compare",
        "search nodes": f"{figures['search_nodes_per_second']:,.0f} a second",
    }
    for name, level in figures["levels"].items():
        memory = f"; {level['peak_memory_mb']:.0f} MB at peak" if level["peak_memory_mb"] else ""
        lines[name] = (
            f"{level['mean_ms']:.2f} ms a move, at most {level['max_ms']:.1f}, "
            f"or {level['crowded_max_ms']:.1f} on a crowded table{memory}"
        )
    typer.echo("\n".join(f"{label:18}{figure}" for label, figure in lines.items()))
