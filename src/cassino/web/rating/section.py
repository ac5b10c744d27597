"""The rating on a player's page. Places in its chart are percentages, so text keeps its size at any width."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from cassino.coach.rating.calibration import SCALES
from cassino.coach.rating.habits import RECENT_ROUNDS, Cost, costs_in
from cassino.coach.rating.scale import PROVISIONAL_ROUNDS, Rating
from cassino.coach.themes import habit_of
from cassino.game.rules import Rules
from cassino.hosting.rating.progress import Progress, Step
from cassino.web.lessons.paths import lesson_path

CHARTED = 60
COMPARED = 5
"""The page says how the rating has moved over this many matches."""
_MARGIN = 70  # Elo, above and below all else.
_LABEL_HEIGHT = 9.5
_RIGHT = 96


class Rung(NamedTuple):
    level: str
    elo: int
    y: float
    face_y: float
    """Moved down if the level above is too near."""


class Point(NamedTuple):
    step: Step
    x: float
    y: float
    top: float
    bottom: float


@dataclass(frozen=True)
class Section:
    rating: Rating
    points: list[Point]
    rungs: list[Rung]
    """From the strongest down."""
    above: Rung | None
    below: Rung | None
    change: int | None
    compared: int
    best: int | None
    """The highest that was not provisional."""
    rounds_to_settle: int
    costs: list[Cost]
    recent_rounds: int


def rating_context(by_rules: dict[str, Progress], asked: str, *, grading: bool) -> dict[str, object]:
    """For the rule set that was `asked` for, or else the one that was last rated."""
    rated = [name for name, progress in by_rules.items() if progress.rating]
    rules = asked if asked in by_rules else next(iter(rated or by_rules), None)
    return {
        "grading": grading,
        "rules": rules,
        "rated_rules": rated,
        "rated": rules and _section(by_rules[rules], rules),
        "waiting": by_rules[rules].waiting if rules and grading else [],
        "habit_of": rules and partial(habit_of, rules=Rules.named(rules)),
        "lesson_path": rules and partial(lesson_path, rule_set=rules),
    }


def _section(progress: Progress, rules: str) -> Section | None:
    if (rating := progress.rating) is None:
        return None
    steps, levels = progress.steps[-CHARTED:], SCALES[rules].levels
    # The first few ratings swing widely, and are cut off where they would flatten the rest.
    shown = [
        *(level.elo for level in levels.values()),
        *(step.rating.rating for step in steps[len(steps) // 2 :]),
    ]
    top, bottom = max(shown) + _MARGIN, min(shown) - _MARGIN

    def height(elo: int) -> float:
        return round(min(max(100 * (top - elo) / (top - bottom), 0), 100), 2)

    rungs: list[Rung] = []
    for name, level in reversed(levels.items()):
        y = height(level.elo)
        rungs.append(Rung(name, level.elo, y, max(y, rungs[-1].face_y + _LABEL_HEIGHT) if rungs else y))
    points = []
    for place, step in enumerate(steps):
        elo, plus_minus, _ = step.rating
        x = _RIGHT * place / (len(steps) - 1) if len(steps) > 1 else 50
        points.append(
            Point(step, round(x, 2), height(elo), height(elo + plus_minus), height(elo - plus_minus))
        )
    compared = min(COMPARED, len(steps) - 1)
    return Section(
        rating,
        points,
        rungs,
        above=next((rung for rung in reversed(rungs) if rung.elo > rating.rating), None),
        below=next((rung for rung in rungs if rung.elo <= rating.rating), None),
        change=rating.rating - steps[-1 - compared].rating.rating if compared else None,
        compared=compared,
        best=max(
            (step.rating.rating for step in progress.steps if not step.rating.provisional), default=None
        ),
        rounds_to_settle=max(PROVISIONAL_ROUNDS - rating.rounds, 0),
        costs=costs_in(progress.rounds),
        recent_rounds=min(rating.rounds, RECENT_ROUNDS),
    )
