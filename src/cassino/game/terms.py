"""The rules as plain numbers, for the compiled engine to read."""

from functools import lru_cache

from cassino.game import bits
from cassino.game.cards import ACES, PACK, mask_of
from cassino.game.rules import HIGH_ACE, Rules

BOTH_ACE_TOTALS = 1 << 1 | 1 << HIGH_ACE


class Terms:
    def __init__(self, rules: Rules) -> None:
        self.seats = rules.seats
        self.sides = rules.sides
        self.plays = rules.plays
        self.valued = mask_of([card for card in PACK if rules.value(card)])
        self.scoring = mask_of([card for card in PACK if rules.points(card)])
        self.two_pointers = mask_of([card for card in PACK if rules.points(card) == 2])
        self.most_cards_points = rules.most_cards_points
        self.most_spades_points = rules.most_spades_points
        self.sweep_points = int(rules.sweeps != "unscored")
        self.sweeps_cancel = rules.sweeps == "cancelling"
        self.target = rules.target or 0
        self.count_out = rules.count_out
        self.aces_high = rules.aces_high
        self.draw = rules.draw
        self.matching_courts = rules.matching_courts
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
        return totals | BOTH_ACE_TOTALS if self.aces_high and hand & ACES else totals

    def can_keep(self, hand: int, owned: int) -> bool:
        """Whether this hand has a card for each of these builds."""
        if not owned:
            return True
        if owned & BOTH_ACE_TOTALS == BOTH_ACE_TOTALS and bits.size(hand & ACES) < 2:
            return False
        return not owned & ~self.totals_held(hand)


@lru_cache(maxsize=256)
def terms_of(rules: Rules) -> Terms:
    return Terms(rules)
