"""From slips a round to Elo, on which medium is 1500."""

from collections.abc import Iterable
from math import hypot, sqrt
from typing import NamedTuple

from cassino.coach.rating.grading import GradedRound, slips_in

HALF_LIFE = 40
"""A round counts half as much after this many more."""
PROVISIONAL_ROUNDS = 20
_Z_95 = 1.96


class Rating(NamedTuple):
    rating: int
    plus_minus: int
    rounds: int

    @property
    def provisional(self) -> bool:
        return self.rounds < PROVISIONAL_ROUNDS


class Standard(NamedTuple):
    """What a level scores."""

    elo: int
    accuracy: float


class Scale(NamedTuple):
    flawless: float
    """The Elo of no slips at all."""
    elo_a_slip: float
    scatter: float
    """The variance of a player's slips in a round, over their mean."""
    misfit: float
    """The standard deviation of kinds of player about the line, in Elo. No number of rounds lessens it."""
    levels: dict[str, Standard]


class Rater:
    """Follows a player from their first round on."""

    def __init__(self, scale: Scale) -> None:
        self._scale = scale
        self._rounds = 0
        self._slips = self._weight = self._squared_weight = 0.0

    def after(self, rounds: Iterable[GradedRound]) -> Rating:
        """The rating once these rounds, of which there is at least one, are added."""
        scale, kept = self._scale, 0.5 ** (1 / HALF_LIFE)
        for each in rounds:
            self._rounds += 1
            self._slips = kept * self._slips + slips_in(each)
            self._weight = kept * self._weight + 1
            self._squared_weight = kept**2 * self._squared_weight + 1
        slips = self._slips / self._weight
        variance_a_slip = scale.scatter * self._squared_weight / self._weight**2
        # The second term keeps a few lucky rounds from seeming sure too.
        noise = scale.elo_a_slip * sqrt(variance_a_slip * (slips + _Z_95**2 * variance_a_slip / 2))
        rating = scale.flawless - scale.elo_a_slip * slips
        return Rating(max(round(rating), 0), round(_Z_95 * hypot(noise, scale.misfit)), self._rounds)


def rating_json(rating: Rating | None) -> dict[str, int | None]:
    return rating._asdict() if rating else {"rating": None, "plus_minus": None, "rounds": 0}
