"""Cassino as a PettingZoo environment. Needs the package's `pettingzoo` extra; see docs/python.md."""

from cassino.game.rules import Rules
from cassino.lab.rl.environment import Environment, policy_move

__all__ = ["env", "policy_move"]


def env(
    rules: Rules | str = "classic", *, render_mode: str | None = None, opponent: str | None = None
) -> Environment:
    """An episode is one round of a named rule set, or a whole match of the given `Rules`.

    With a level as `opponent` there is one agent, and that level plays every other seat.
    """
    agreed = rules if isinstance(rules, Rules) else Rules.named(rules, target=None)
    return Environment(agreed, render_mode, opponent)
