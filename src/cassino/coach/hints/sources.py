"""Split the gap between two moves, played out in the same deal, into its sources.

A source is `SWEEPS`, `POINTS` for the scoring cards, or the key of a majority's tally.
"""

from collections import defaultdict
from math import sqrt

from cassino.game.cards import ALL_CARDS
from cassino.game.families.family import Most
from cassino.game.view import View
from cassino.players.search.traces import Trace, World

SWEEPS, POINTS = "sweeps", "points"
A_SWEEP = ALL_CARDS + 1
"""Stands for the sweeps in a mask of cards."""
EVERYTHING = ALL_CARDS | A_SWEEP


class Stakes:
    """What scores under a view's rules."""

    def __init__(self, view: View) -> None:
        self.side = view.rules.side_of(view.seat)
        self.others = [side for side in range(view.rules.sides) if side != self.side]
        self.races = view.rules.races
        self.cards_by_points: dict[int, int] = defaultdict(int)
        for card, points in view.rules.scoring_cards.items():
            self.cards_by_points[points] |= 1 << card


class Pair:
    """The played move and the better one in one world. Gaps are in points, in favour of the better."""

    def __init__(self, stakes: Stakes, world: World, played: Trace, better: Trace) -> None:
        self.world, self.played, self.better = world, played, better
        self._stakes = stakes
        self._own = played.piles[stakes.side], better.piles[stakes.side]
        self._theirs = sum(played.piles) - self._own[0], sum(better.piles) - self._own[1]
        self._rates = [(POINTS, cards, float(points)) for points, cards in stakes.cards_by_points.items()]
        self._rates += [(key, race.tally.among or 0, self._rate(race)) for key, race in stakes.races.items()]
        self._sweeps = self._sweeps_lead(better) - self._sweeps_lead(played)
        self.sources = self.split(EVERYTHING)
        self.gap = sum(self.sources.values())

    @property
    def given_up(self) -> int:
        """The cards that other sides win only after the played move."""
        return self._theirs[0] & ~self._theirs[1]

    def split(self, about: int) -> dict[str, float]:
        """The part of the gap that comes from who wins these cards."""
        parts = {SWEEPS: self._sweeps if about & A_SWEEP else 0.0}
        for source, cards, rate in self._rates:
            parts[source] = parts.get(source, 0) + rate * self._swing(about & cards)
        return parts

    def _swing(self, cards: int) -> float:
        own = (self._own[1] & cards).bit_count() - (self._own[0] & cards).bit_count()
        theirs = (self._theirs[1] & cards).bit_count() - (self._theirs[0] & cards).bit_count()
        return own - theirs / len(self._stakes.others)

    def _sweeps_lead(self, trace: Trace) -> float:
        own = trace.sweeps[self._stakes.side]
        return own - (sum(trace.sweeps) - own) / len(self._stakes.others)

    def _rate(self, race: Most) -> float:
        """What one card of lead is worth in a race here: nothing once that is settled either way."""
        among, side = race.tally.among or 0, self._stakes.side
        leads, out = [], 0.0
        for trace in (self.played, self.better):
            counts = [(pile & among).bit_count() for pile in trace.piles]
            out += (among.bit_count() - sum(counts)) / 2
            leads.append(counts.pop(side) - max(counts))
        low, high = sorted(leads)
        if low == high:
            low, high = low - 1, high + 1
        # The more cards count in a race, the more of them one take can move.
        variance = out * (1 + 3 * among.bit_count() / ALL_CARDS.bit_count())
        return race.points * (_odds(high, out, variance) - _odds(low, out, variance)) / (high - low)


def _odds(lead: int, out: float, variance: float) -> float:
    """From -1, sure to be lost, to 1."""
    if abs(lead) > out or not lead:
        return (lead > 0) - (lead < 0)
    return lead / sqrt(lead * lead + variance)
