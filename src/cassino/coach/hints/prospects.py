"""What unfinished piles promise in the lines that depend on which cards they hold, and not on how many.

Each card that is still out is taken to be as likely to go to one side as to another.
"""

from collections.abc import Sequence
from math import erf, sqrt

from cassino.game.cards import SUITS, Cards, mask_of
from cassino.game.families.family import Prime, Run
from cassino.game.rules import Rules

_LACKING = -30
"""A side that lacks a suit has no prime at all, which no three cards make up for."""


class PrimeProspect:
    def __init__(self, rules: Rules, line: Prime) -> None:
        self._line, self._share = line, 1 / rules.sides
        best_first = sorted(rules.family.pack, key=lambda card: -line.worth[card])
        suits = (tuple(card for card in best_first if card.suit == suit) for suit in SUITS)
        self._suits = {mask_of(cards): cards for cards in suits}
        self._known: dict[tuple[int, int, int], tuple[float, float]] = {}

    def lead(self, piles: Sequence[int], side: int) -> float:
        """In points."""
        totals = [self._total(pile, sum(piles)) for pile in piles]
        (own, own_variance), (theirs, their_variance) = totals.pop(side), max(totals)
        # What one side wins another does not, so their doubts add up to twice as much.
        variance = 2 * (own_variance + their_variance)
        odds = erf((own - theirs) / sqrt(2 * variance)) if variance > 0 else (own > theirs) - (own < theirs)
        return self._line.points * odds

    def _total(self, pile: int, taken: int) -> tuple[float, float]:
        """Its mean and its variance."""
        mean = variance = 0.0
        for suit, cards in self._suits.items():
            key = suit, pile & suit, taken & suit
            if key not in self._known:
                self._known[key] = self._best(cards, pile, taken)
            mean, variance = mean + self._known[key][0], variance + self._known[key][1]
        return mean, variance

    def _best(self, best_first: Cards, pile: int, taken: int) -> tuple[float, float]:
        chances, none_yet = [], 1.0
        for card in best_first:
            chance = none_yet * _chance(card, pile, taken, self._share)
            chances.append((chance, self._line.worth[card]))
            none_yet -= chance
        chances.append((none_yet, _LACKING))
        mean = sum(chance * worth for chance, worth in chances)
        return mean, sum(chance * (worth - mean) ** 2 for chance, worth in chances)


class RunProspect:
    def __init__(self, rules: Rules, line: Run) -> None:
        self._share = 1 / rules.sides
        self._cards = line.cards
        self._points = [len(line.held(self._cards[:length])) for length in range(len(self._cards) + 1)]

    def lead(self, piles: Sequence[int], side: int) -> float:
        points = [self._expected(pile, sum(piles)) for pile in piles]
        return points.pop(side) - sum(points) / len(points)

    def _expected(self, pile: int, taken: int) -> float:
        points, unbroken = 0.0, 1.0
        for place, card in enumerate(self._cards):
            unbroken *= _chance(card, pile, taken, self._share)
            points += unbroken * (self._points[place + 1] - self._points[place])
        return points


def _chance(card: int, pile: int, taken: int, share: float) -> float:
    """That the card ends in this pile."""
    return pile >> card & 1 if taken >> card & 1 else share
