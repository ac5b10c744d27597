"""What a player's grades say: their rating after each match, and their habits."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from cassino.coach.rating.calibration import SCALES
from cassino.coach.rating.grading import GradedRound, accuracy_in, is_gradable
from cassino.coach.rating.scale import Rater, Rating
from cassino.hosting.matches.sitting import Sitting
from cassino.store.database.transactions import Database
from cassino.store.rating import errors_in, grades_of
from cassino.store.reviews import find_of_match


class Step(NamedTuple):
    match_id: str
    finished_at: datetime
    rating: Rating


@dataclass(frozen=True)
class Progress:
    """In one rule set, oldest first."""

    steps: list[Step]
    rounds: list[GradedRound]
    waiting: list[str]
    """The ids of the matches that are still to be graded."""

    @property
    def rating(self) -> Rating | None:
        return self.steps[-1].rating if self.steps else None


class MatchGrade(NamedTuple):
    waiting: bool = False
    accuracy: float | None = None
    before: Rating | None = None
    after: Rating | None = None
    """None if the match did not count toward the rating."""


def progress_by_rules(database: Database, player: int) -> dict[str, Progress]:
    """The rule set that was last played comes first. Deals that were played before count for nothing."""
    grades = [
        grade
        for grade in grades_of(database, player)
        if grade.rules in SCALES and not grade.repeated and (grade.rounds or grade.waiting)
    ]
    found = {}
    for rules in dict.fromkeys(grade.rules for grade in reversed(grades)):
        own = [grade for grade in grades if grade.rules == rules]
        graded, rater = [grade for grade in own if grade.rounds], Rater(SCALES[rules])
        waiting = [grade.match_id for grade in own if grade.waiting]
        steps = [Step(grade.match_id, grade.finished_at, rater.after(grade.rounds)) for grade in graded]
        found[rules] = Progress(steps, [each for grade in graded for each in grade.rounds], waiting)
    return found


def grade_of(database: Database, sitting: Sitting) -> MatchGrade:
    grade = next(iter(grades_of(database, sitting.player, sitting.id)), None)
    if grade is None or not grade.rounds:
        return MatchGrade(waiting=bool(grade and grade.waiting and is_gradable(sitting.match.rules)))
    # A review looks deeper, so its figure stands once there is one.
    review = find_of_match(database, sitting.id, sitting.seat)
    accuracy = (
        review.result["accuracy"]
        if review and review.result
        else accuracy_in(grade.rounds, sitting.match.rules)
    )
    progress, before = progress_by_rules(database, sitting.player).get(grade.rules), None
    for step in progress.steps if progress else ():
        if step.match_id == sitting.id:
            return MatchGrade(False, accuracy, before, step.rating)
        before = step.rating
    return MatchGrade(False, accuracy)


def grade_data(database: Database, sitting: Sitting) -> dict[str, object] | None:
    """For the download. What it says of single moves waits for an open daily to close, as the record does."""
    grade = next(iter(grades_of(database, sitting.player, sitting.id)), None)
    if grade is None or not grade.rounds:
        return None
    summary = {"engine": grade.engine, "accuracy": accuracy_in(grade.rounds, sitting.match.rules)}
    if not sitting.revealed:
        return dict(summary)
    return {**summary, "rounds": grade.rounds, "errors": errors_in(database, sitting.player, sitting.id)}
