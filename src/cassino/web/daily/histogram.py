"""A board's scores, gathered into the bars of a chart."""

from collections import Counter
from dataclasses import dataclass
from itertools import count

MOST_BARS = 16
FEWEST_BARS = 10
NARROWEST = 20


@dataclass(frozen=True)
class Bar:
    lowest: int
    highest: int
    players: int


def histogram(counts: dict[int, int]) -> list[Bar]:
    """Bars of one round width, from zero to beyond the best score."""
    best = max(counts, default=0)
    widths = (NARROWEST * step * 10**power // 2 for power in count() for step in (2, 3, 5, 10))
    width = next(width for width in widths if best // width < MOST_BARS)
    players: Counter[int] = Counter()
    for score, number in counts.items():
        players[score // width] += number
    bars = range(max(FEWEST_BARS, best // width + 1))
    return [Bar(bar * width, (bar + 1) * width - 1, players[bar]) for bar in bars]
