"""The rules as plain numbers, for the compiled engine to read."""

from functools import lru_cache

from cassino.game import bits
from cassino.game.cards import ACES, HIGH_ACE, PACK, mask_of
from cassino.game.families.family import LastTake, Run
from cassino.game.rules import Rules

BOTH_ACE_TOTALS = 1 << 1 | 1 << HIGH_ACE
LOWEST_SUIT = 0x1111111111111
NEVER = 1 << 30


class Rulebook:
    def __init__(self, rules: Rules) -> None:
        self.seats = rules.seats
        self.sides = rules.sides
        self.plays = rules.plays
        self.pack = mask_of(rules.family.pack)
        self.target = rules.target or 0
        self.count_out = rules.count_out
        self._read_taking(rules)
        self._read_count(rules)
        self._read_sweeps(rules)
        self._read_deal(rules)

    def _read_taking(self, rules: Rules) -> None:
        pack, taking = rules.family.pack, rules.taking
        self.values = [taking.values.get(card, 0) for card in PACK]
        self.totals = [rules.takes_as(card)[0] if card in taking.values else 0 for card in PACK]
        self.valued = mask_of([card for card in pack if rules.value(card)])
        self.high_aces = mask_of([card for card in pack if HIGH_ACE in rules.takes_as(card)[1:]])
        self.of_own_rank = mask_of(taking.of_own_rank)
        self.builds = rules.builds
        self.one_set = taking.one_set
        self.pair_first = taking.pair_first
        self.fewest_cards = taking.fewest_cards
        self.together = taking.together
        self.takes_all = mask_of(taking.takes_all)
        self.builds_in_sums = rules.builds_in_sums
        self.last_to_add_owns = rules.last_to_add_owns
        self.owners_may_trail = rules.owners_may_trail

    def _read_count(self, rules: Rules) -> None:
        self.scoring = mask_of(rules.scoring_cards)
        self.two_pointers = mask_of([card for card in rules.scoring_cards if rules.points(card) == 2])
        self.prize_suit = rules.family.prize_suit
        self.notable = self.pack if rules.prime else self.prize_suit | self.two_pointers
        races = {line.tally.among or 0: line.points for line in rules.races.values()}
        self.races = len(races)
        self.race_cards = [*races, 0, 0, 0, 0][:4]
        self.race_points = [*races.values(), 0, 0, 0, 0][:4]
        self.most_cards_points = races.get(self.pack, 0)
        self.most_suit_points = races.get(self.prize_suit, 0)
        worth = rules.prime.worth if rules.prime else {}
        tiers = sorted(set(worth.values()), reverse=True)
        self.prime_points = rules.prime.points if rules.prime else 0
        self.prime_tiers = len(tiers)
        self.tier_worth = (tiers + [0] * 13)[:13]
        self.tier_cards = [mask_of([card for card in worth if worth[card] == at]) for at in self.tier_worth]
        self.run_cards = self.run_least = self.last_take_points = 0
        for line in rules.count:
            if isinstance(line, Run):
                self.run_cards = mask_of(line.cards)
                self.run_least = line.least
            elif isinstance(line, LastTake):
                self.last_take_points = line.points

    def _read_sweeps(self, rules: Rules) -> None:
        self.sweep_points = int(rules.sweeps != "unscored")
        self.sweeps_cancel = rules.sweeps == "cancelling"
        barred_moves = {"last card": 1, "last deal": rules.seats * rules.family.deal.later_hands}
        barred = rules.family.sweeping.barred
        self.sweeps_until = rules.plays - barred_moves[barred] if barred else NEVER
        self.sweeps_stop_at = rules.family.sweeping.stop_at or NEVER

    def _read_deal(self, rules: Rules) -> None:
        redeal = rules.family.deal.redeal
        self.redeal_cards = redeal.among if redeal else 0
        self.redeal_least = redeal.least if redeal else NEVER
        self.dealer_takes = rules.family.deal.dealer_takes
        self.draw = rules.draw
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
        return self.values[card]

    def takes(self, card: int) -> int:
        """The total that a card takes. One of the `high_aces` takes 14 as well."""
        return self.totals[card]

    def pips(self, cards: int) -> int:
        """What these cards add up to."""
        pips = 0
        while cards:
            pips += self.values[bits.lowest(cards)]
            cards &= cards - 1
        return pips

    def must_redeal(self, table: int) -> bool:
        return bits.size(table & self.redeal_cards) >= self.redeal_least

    def clears(self, card: int, table: int) -> bool:
        """Whether a card takes this whole table, whatever it adds up to."""
        return self.takes_all >> card & 1 == 1 and table != 0 and not table & self.takes_all

    def prime_in(self, cards: int, suit: int) -> int:
        """What the best of these cards in one suit is worth."""
        cards &= LOWEST_SUIT << suit
        for tier in range(self.prime_tiers if cards else 0):
            if cards & self.tier_cards[tier]:
                return self.tier_worth[tier]
        return 0

    def prime(self, cards: int) -> int:
        total = 0
        for suit in range(4):
            worth = self.prime_in(cards, suit)
            if not worth:
                return 0
            total += worth
        return total

    def run_points(self, cards: int) -> int:
        missing = self.run_cards & ~cards
        length = bits.size(self.run_cards & (missing & -missing) - 1)
        return length if length >= self.run_least else 0

    def card_points(self, cards: int) -> int:
        return bits.size(cards & self.scoring) + bits.size(cards & self.two_pointers)

    def totals_held(self, hand: int) -> int:
        """The totals that this hand could take, where there is building."""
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
