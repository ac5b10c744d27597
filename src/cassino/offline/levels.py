"""The levels where nothing is compiled, and a move may take a second. benchmarks/offline.py measures them."""

from dataclasses import replace
from functools import partial

from cassino.players import sharp
from cassino.players.levels import ENGINE_VERSION, HARD, LEVELS, Player

LIGHT = replace(HARD, worlds=48, budget=600, batch=2, last_deal=25_000)

PLAYERS: dict[str, Player] = {
    **{name: level.choose for name, level in LEVELS.items()},
    "sharp": partial(sharp.choose, last_deal=LIGHT.last_deal),
    "hard": LIGHT.choose,
}


def engine_for(levels: set[str | None]) -> str:
    """What a record names, so that the verifier does not expect a server's moves of a lighter level."""
    is_lighter = any(PLAYERS[level] != LEVELS[level].choose for level in levels if level)
    return f"{ENGINE_VERSION}-offline" if is_lighter else ENGINE_VERSION
