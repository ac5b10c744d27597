"""Where a player's points go, by theme, and whether the costliest habit is changing."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, variance
from typing import Literal, NamedTuple

from cassino.coach.rating.grading import GradedRound
from cassino.coach.themes import THEMES, Theme

RECENT_ROUNDS = 60
FEWEST_FOR_A_TREND = 20
_STANDARD_ERRORS = 2.1

Trend = Literal["shrinking", "growing", "unclear", "too early"]


class Cost(NamedTuple):
    """In points a round: over all the recent rounds, and over each half of them."""

    theme: Theme
    points: float
    earlier: float
    lately: float
    trend: Trend


def costs_in(oldest_first: Sequence[GradedRound]) -> list[Cost]:
    """The themes that cost anything, the costliest first."""
    recent = oldest_first[-RECENT_ROUNDS:]
    lost = {theme: [each["themes"].get(theme, 0.0) for each in recent] for theme in THEMES}
    costs = [_cost(theme, by_round) for theme, by_round in lost.items() if any(by_round)]
    return sorted(costs, key=lambda cost: -cost.points)


def _cost(theme: Theme, by_round: list[float]) -> Cost:
    half = len(by_round) // 2
    earlier, lately = by_round[:half] or by_round, by_round[half:]
    trend: Trend = "too early"
    if len(by_round) >= FEWEST_FOR_A_TREND:
        change = fmean(lately) - fmean(earlier)
        noise = sqrt(variance(earlier) / len(earlier) + variance(lately) / len(lately))
        trend = (
            "unclear" if abs(change) <= _STANDARD_ERRORS * noise else "growing" if change > 0 else "shrinking"
        )
    return Cost(theme, fmean(by_round), fmean(earlier), fmean(lately), trend)
