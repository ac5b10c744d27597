"""A review's accuracy, beside what the levels score."""

from typing import NamedTuple

from cassino.coach.rating.calibration import SCALES
from cassino.coach.rating.grading import is_gradable
from cassino.coach.reviews.review import Review, has_accuracy
from cassino.game.rules import Rules


class Rung(NamedTuple):
    level: str | None
    """None for the reviewed seat."""
    accuracy: float


def ladder_of(review: Review, rules: Rules) -> list[Rung]:
    """Least accurate first. Empty under rules in which the levels have not been measured."""
    if rules.name not in SCALES or not is_gradable(rules) or not has_accuracy(review):
        return []
    rungs = [Rung(level, standard.accuracy) for level, standard in SCALES[rules.name].levels.items()]
    return sorted([*rungs, Rung(None, review["accuracy"])], key=lambda rung: rung.accuracy)
