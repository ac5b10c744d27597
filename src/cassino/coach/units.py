"""How large a loss is in each game, so that a blunder is as grave in one as in another."""

from functools import cache
from math import sqrt

from cassino.game.rules import Rules

_POINTS_IN_A_CLASSIC_ROUND = 11


def unit_of(rules: Rules) -> float:
    """The loss, in this game's points, that matters as much as one point does in classic."""
    return _unit(rules.name)


@cache
def _unit(name: str) -> float:
    """A point matters less the wider a round's margin scatters, which is as the root of its points."""
    return round(sqrt(Rules.named(name).round_points / _POINTS_IN_A_CLASSIC_ROUND), 1)
