"""The statistics of a contest. The pair is the unit, since its games share their packs."""

from dataclasses import dataclass
from math import inf, log, sqrt

from cassino.lab.arena.pairs import Pair, Timing

Z_95 = 1.96
SPRT_BOUND = log(0.95 / 0.05)  # Both kinds of error at 5%.
FEWEST_TO_DECIDE = 30  # Before this the variance is too rough a guess.


@dataclass
class Mean:
    count: int = 0
    value: float = 0
    _squares: float = 0

    def add(self, sample: float) -> None:
        self.count += 1
        step = sample - self.value
        self.value += step / self.count
        self._squares += step * (sample - self.value)

    @property
    def variance(self) -> float:
        return self._squares / (self.count - 1) if self.count > 1 else inf

    @property
    def margin(self) -> float | None:
        """Half the width of the 95% interval, once there are enough samples for one."""
        return Z_95 * sqrt(self.variance / self.count) if self.count >= FEWEST_TO_DECIDE else None


class Tally:
    """The sequential test weighs a lead of `high` against one of `low`. Its first verdict stands."""

    def __init__(self, low: float, high: float) -> None:
        self.low, self.high = low, high
        self.lead = Mean()
        self.wins = Mean()
        self.timings = (Timing(), Timing())
        self.verdict: str | None = None
        self.decided_after: int | None = None

    def add(self, pair: Pair) -> None:
        self.lead.add(pair.lead)
        self.wins.add(pair.wins)
        for timing, more in zip(self.timings, pair.timings, strict=True):
            timing.add(more)
        if not self.verdict and self.lead.count >= FEWEST_TO_DECIDE and abs(self.log_odds) >= SPRT_BOUND:
            self.verdict = "high" if self.log_odds > 0 else "low"
            self.decided_after = self.lead.count

    @property
    def log_odds(self) -> float:
        """The log likelihood ratio of `high` to `low`, taking pairs as normal."""
        past_middle = self.lead.value - (self.low + self.high) / 2
        return self.lead.count * (self.high - self.low) * past_middle / max(self.lead.variance, 0.01)
