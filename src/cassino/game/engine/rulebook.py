"""The rules as plain numbers, for the compiled engine to read."""

from functools import lru_cache

from cassino.game import bits
from cassino.game.cards import ACES, HIGH_ACE, mask_of
from cassino.game.rules import Rules

BOTH_ACE_TOTALS = 1 << 1 | 1 << HIGH_ACE


class Rulebook:
    def __init__(self, rules: Rules) -> None:
        self.seats = rules.seats
        self.sides = rules.sides
        self.plays = rules.plays
        pack = rules.family.pack
        self.pack = mask_of(pack)
        self.valued = mask_of([card for card in pack if rules.value(card)])
        self.high_aces = mask_of([card for card in pack if HIGH_ACE in rules.takes_as(card)])
        self.of_own_rank = mask_of(rules.taking.of_own_rank)
        self.scoring = mask_of(rules.scoring_cards)
        self.two_pointers = mask_of([card for card in pack if rules.points(card) == 2])
        self.prize_suit = rules.family.prize_suit
        self.notable = self.prize_suit | self.two_pointers
        races = {line.tally.among or 0: line.points for line in rules.races.values()}
        self.races = len(races)
        self.race_cards = [*races, 0, 0, 0, 0][:4]
        self.race_points = [*races.values(), 0, 0, 0, 0][:4]
        self.most_cards_points = races.get(self.pack, 0)
        self.most_suit_points = races.get(self.prize_suit, 0)
        self.sweep_points = int(rules.sweeps != "unscored")
        self.sweeps_cancel = rules.sweeps == "cancelling"
        self.target = rules.target or 0
        self.count_out = rules.count_out
        self.draw = rules.draw
        self.builds_in_sums = rules.builds_in_sums
        self.last_to_add_owns = rules.last_to_add_owns
        self.owners_may_trail = rules.owners_may_trail
        # The deal that arrives after so many moves, or -1. A draw follows every move while the stock lasts.
        arrivals = [-1] * 53
        arrivals[0] = 0
        for deal in range(1, len(rules.deal_sizes)):
            if rules.draw:
                for seat in range(rules.seats):
                    arrivals[(deal - 1) * rules.seats + seat + 1] = deal
            else:
                arrivals[rules.seats * sum(rules.deal_sizes[:deal])] = deal
        self.arrivals = arrivals

    def value(self, card: int) -> int:
        return (card >> 2) + 1 if self.valued >> card & 1 else 0

    def card_points(self, cards: int) -> int:
        return bits.size(cards & self.scoring) + bits.size(cards & self.two_pointers)

    def totals_held(self, hand: int) -> int:
        """The totals that this hand could take."""
        totals = bits.totals_of(hand & self.valued)
        return totals | BOTH_ACE_TOTALS if hand & self.high_aces else totals

    def can_keep(self, hand: int, owned: int) -> bool:
        """Whether this hand has a card for each of these builds."""
        if not owned:
            return True
        if owned & BOTH_ACE_TOTALS == BOTH_ACE_TOTALS and bits.size(hand & ACES) < 2:
            return False
        return not owned & ~self.totals_held(hand)


@lru_cache(maxsize=256)
def rulebook_of(rules: Rules) -> Rulebook:
    return Rulebook(rules)
