"""Cassino as a PettingZoo environment. Needs the package's `pettingzoo` extra; see docs/python.md."""

from cassino.game.rules import Rules
from cassino.lab.rl.environment import Environment

__all__ = ["env"]


def env(rules: Rules | str = "classic", *, render_mode: str | None = None) -> Environment:
    """An episode is one round of a named rule set, or a whole match of the given `Rules`."""
    return Environment(rules if isinstance(rules, Rules) else Rules.named(rules, target=None), render_mode)
