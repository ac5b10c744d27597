"""Split the gap between two moves, played out in the same deal, into its sources.

A source is `SWEEPS`, `POINTS` for the scoring cards, the key of a majority's tally, `PRIME`, `RUN` or `LAST`.
"""

from collections import defaultdict
from math import sqrt

from cassino.coach.hints.prospects import PrimeProspect, RunProspect
from cassino.game.cards import ALL_CARDS
from cassino.game.families.family import LastTake, Most, Run
from cassino.game.round import Round
from cassino.game.rules import Rules
from cassino.game.view import View
from cassino.players.search.traces import Trace, World

SWEEPS, POINTS, PRIME, RUN, LAST = "sweeps", "points", "prime", "run", "last take"
A_SWEEP = ALL_CARDS + 1
"""Stands for the sweeps in a mask of cards."""
THE_LAST_TAKE = 2 * A_SWEEP
"""Likewise, for the points that it scores besides its cards."""
EVERYTHING = ALL_CARDS | A_SWEEP | THE_LAST_TAKE


def run_in(rules: Rules) -> Run | None:
    return next((line for line in rules.count if isinstance(line, Run)), None)


def last_take_points(rules: Rules) -> int:
    return sum(line.points for line in rules.count if isinstance(line, LastTake))


class Stakes:
    """What scores under a view's rules."""

    def __init__(self, view: View) -> None:
        self.side = view.rules.side_of(view.seat)
        self.others = [side for side in range(view.rules.sides) if side != self.side]
        self.races = view.rules.races
        self.cards_by_points: dict[int, int] = defaultdict(int)
        for card, points in view.rules.scoring_cards.items():
            self.cards_by_points[points] |= 1 << card
        self.pack_size = len(view.rules.family.pack)
        self.prospects: dict[str, PrimeProspect | RunProspect] = {}
        if prime := view.rules.prime:
            self.prospects[PRIME] = PrimeProspect(view.rules, prime)
        if run := run_in(view.rules):
            self.prospects[RUN] = RunProspect(view.rules, run)
        self.last_take_points = 0 if view.deals_left else last_take_points(view.rules)
        self._side_of = view.rules.side_of
        self._took_last = Round.seen_in(view).last_taker if self.last_take_points else None

    def last_take_lead(self, trace: Trace) -> float:
        seat = trace.takes[-1].seat if trace.takes else self._took_last
        if seat is None:
            return 0
        return self.last_take_points * (1 if self._side_of(seat) == self.side else -1 / len(self.others))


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
        self._prospects = {
            key: each.lead(played.piles, stakes.side) for key, each in stakes.prospects.items()
        }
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
        stakes = self._stakes
        if stakes.prospects:
            lines = zip(self.played.piles, self.better.piles, strict=True)
            piles = [played & ~about | better & about for played, better in lines]
            for source, prospect in stakes.prospects.items():
                parts[source] = prospect.lead(piles, stakes.side) - self._prospects[source]
        if stakes.last_take_points:
            gap = stakes.last_take_lead(self.better) - stakes.last_take_lead(self.played)
            parts[LAST] = gap if about & THE_LAST_TAKE else 0.0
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
        variance = out * (1 + 3 * among.bit_count() / self._stakes.pack_size)
        return race.points * (_odds(high, out, variance) - _odds(low, out, variance)) / (high - low)


def _odds(lead: int, out: float, variance: float) -> float:
    """From -1, sure to be lost, to 1."""
    if abs(lead) > out or not lead:
        return (lead > 0) - (lead < 0)
    return lead / sqrt(lead * lead + variance)
