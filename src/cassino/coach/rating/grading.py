"""Grade a seat's moves quickly, each on nothing but what the seat could see."""

from collections.abc import Container, Sequence
from math import exp
from typing import NamedTuple

from typing_extensions import TypedDict

from cassino.coach.reviews.judging import accuracy_of, grade
from cassino.coach.reviews.review import turns_of
from cassino.coach.themes import Theme
from cassino.coach.units import unit_of
from cassino.game.match import Match
from cassino.game.rules import Rules
from cassino.players.candidates import candidates
from cassino.players.search.play_outs import Search

GRADING = Search(worlds=8, budget=4000)
"""Noisy for one move, but right on average. benchmarks/rating.py must be run again if it changes."""


class GradedRound(TypedDict):
    """What is stored: measurements, so that a new scale applies to old matches."""

    losses: list[float]
    """In points, of each move that was not forced and did not throw the match."""
    thrown: int
    """How many moves threw the match."""
    themes: dict[Theme, float]
    """The points lost by errors."""


class GradedError(NamedTuple):
    step: int
    loss: float
    throws_match: bool
    grave: bool
    theme: Theme
    best: str


class Grade(NamedTuple):
    rounds: list[GradedRound]
    errors: list[GradedError]


def is_gradable(rules: Rules) -> bool:
    return rules.seats == 2 and not rules.house


def grade_match(match: Match, seat: int, stand_in_steps: Container[int] = ()) -> Grade:
    """Only the rounds that the seat's own player played from start to finish."""
    turns = list(turns_of(match, seat))
    helped = {number for step, number, _, _ in turns if step in stand_in_steps}
    rounds = {
        number: GradedRound(losses=[], thrown=0, themes={})
        for number, each in enumerate(match.rounds, start=1)
        if each.over and number not in helped
    }
    errors = []
    for step, number, view, played in turns:
        if number not in rounds or candidates(view) == [played]:
            continue
        graded, made = rounds[number], grade(view, played, GRADING)
        if made.throws_match:
            graded["thrown"] += 1
        elif not made.forced:
            graded["losses"].append(made.loss)
        if made.theme:
            graded["themes"][made.theme] = round(graded["themes"].get(made.theme, 0) + made.loss, 2)
            grave = made.label != "inaccuracy"
            errors.append(GradedError(step, made.loss, made.throws_match, grave, made.theme, str(made.best)))
    return Grade(list(rounds.values()), errors)


def slips_in(graded: GradedRound) -> float:
    """A small loss counts as its points, and no blunder for more than 1: steadier than points lost."""
    return graded["thrown"] + sum(1 - exp(-loss) for loss in graded["losses"])


def accuracy_in(rounds: Sequence[GradedRound], rules: Rules) -> float | None:
    """As a review reckons it."""
    moves = sum(len(each["losses"]) + each["thrown"] for each in rounds)
    total = sum(
        accuracy_of(loss, unit_of(rules), throws_match=False) for each in rounds for loss in each["losses"]
    )
    return round(total / moves, 1) if moves else None
