"""Where to draw scores over time. Places are percentages, so text keeps its size at any width."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from cassino.hosting.people.profile import PastMatch

AVERAGED = 5
GRID_STEP = 100


@dataclass(frozen=True)
class Point:
    match: PastMatch
    x: float
    y: float
    average_y: float


@dataclass(frozen=True)
class Chart:
    points: list[Point]
    grid: dict[int, float]


def score_chart(oldest_first: Sequence[PastMatch]) -> Chart:
    scores = [match.score for match in oldest_first]
    top = GRID_STEP * max(1, math.ceil(max(scores, default=0) / GRID_STEP))

    def height(score: float) -> float:
        return round(100 - 100 * score / top, 2)

    points = [
        Point(
            match,
            x=round(100 * (place + 0.5) / len(scores), 2),
            y=height(match.score),
            average_y=height(fmean(scores[: place + 1][-AVERAGED:])),
        )
        for place, match in enumerate(oldest_first)
    ]
    return Chart(points, {score: height(score) for score in range(0, top + 1, GRID_STEP)})
