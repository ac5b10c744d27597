"""The state of a round on masks, and what a move does to it. Every match and every search plays here."""

from cassino.game import bits
from cassino.game.engine.packed_moves import BUILDS_SHIFT, CARD_BITS, KIND_BITS, TAKE, TOTAL_SHIFT, TRAIL
from cassino.game.engine.rulebook import Rulebook


class Deals:
    """Each seat's cards in each deal of a round. A hand that is not known is empty."""

    def __init__(self) -> None:
        self.hands = [0] * 104

    def put(self, deal: int, seat: int, cards: int) -> None:
        self.hands[4 * deal + seat] = cards


class Board:
    def __init__(self, rulebook: Rulebook, leader: int = 0, table: int = 0) -> None:
        self.rulebook = rulebook
        self.hands = [0] * 4  # By seat, as is `owned`.
        self.owned = [0] * 4
        self.piles = [0] * 4  # By side, as are `sweeps` and `scores`.
        self.sweeps = [0] * 4
        self.scores = [0] * 4  # Before this round.
        self.build_cards = [0] * 16  # By total.
        self.start(leader, table)

    def start(self, leader: int, table: int) -> None:
        """Clear the board for a new round."""
        self.table = table
        self.built = 0
        self.multiple = 0
        self.turn = leader
        self.ply = 0
        self.last_taker = -1
        self.sweeps_until = self.rulebook.sweeps_until
        for index in range(4):
            self.hands[index] = 0
            self.owned[index] = 0
            self.piles[index] = 0
            self.sweeps[index] = 0

    def take_opening(self) -> int:
        """Give the dealer a new round's table, if the rules do. Returns for how many sweeps."""
        total = self.rulebook.dealer_takes
        if not total or self.rulebook.pips(self.table) % total:
            return 0
        self.last_taker = (self.turn + self.rulebook.seats - 1) % self.rulebook.seats
        side = self.last_taker % self.rulebook.sides
        self.set_pile(side, self.table, self.rulebook.pips(self.table) // total)
        self.table = 0
        return self.sweeps[side]

    def bar_sweeps(self) -> None:
        self.sweeps_until = 0

    def copy_from(self, other: "Board") -> None:
        self.table = other.table
        self.built = other.built
        self.multiple = other.multiple
        self.turn = other.turn
        self.ply = other.ply
        self.last_taker = other.last_taker
        self.sweeps_until = other.sweeps_until
        for index in range(4):
            self.hands[index] = other.hands[index]
            self.owned[index] = other.owned[index]
            self.piles[index] = other.piles[index]
            self.sweeps[index] = other.sweeps[index]
            self.scores[index] = other.scores[index]
        if self.built:
            for index in range(16):
                self.build_cards[index] = other.build_cards[index]

    def set_hand(self, seat: int, cards: int) -> None:
        self.hands[seat] = cards

    def set_score(self, side: int, score: int) -> None:
        self.scores[side] = score

    def set_pile(self, side: int, cards: int, sweeps: int) -> None:
        self.piles[side] = cards
        self.sweeps[side] = sweeps

    def skip_to(self, ply: int, last_taker: int) -> None:
        """Have a new round stand after so many moves."""
        self.turn = (self.turn + ply) % self.rulebook.seats
        self.ply = ply
        self.last_taker = last_taker

    def set_build(self, total: int, cards: int, multiple: bool, owners: int) -> None:
        self.built |= 1 << total
        self.multiple |= multiple << total
        self.build_cards[total] = cards
        for seat in range(4):
            self.owned[seat] |= (owners >> seat & 1) << total

    def deal(self, deals: Deals) -> int:
        """Hand out the cards that are due now. Returns the number of that deal, or -1."""
        deal = self.rulebook.arrivals[self.ply]
        if deal >= 0:
            for seat in range(self.rulebook.seats):
                if deal == 0 or not self.rulebook.draw or (seat + 1) % self.rulebook.seats == self.turn:
                    self.hands[seat] |= deals.hands[4 * deal + seat]
        return deal

    def may_trail(self) -> bool:
        return not self.owned[self.turn] or self.rulebook.owners_may_trail

    def sweep_counts(self) -> bool:
        """Whether emptying the table with this move would be a sweep."""
        highest = max(self.scores[0], self.scores[1], self.scores[2], self.scores[3])
        return self.ply < self.sweeps_until and highest < self.rulebook.sweeps_stop_at

    def is_sweep(self, head: int, loose: int) -> bool:
        if loose != self.table or head & KIND_BITS != TAKE or head >> BUILDS_SHIFT != self.built:
            return False
        return self.sweep_counts() and not self.rulebook.clears(head & CARD_BITS, loose)

    def play(self, head: int, loose: int) -> None:
        """Make a move that is known to be legal."""
        seat = self.turn
        card = bits.bit(head & CARD_BITS)
        self.hands[seat] &= ~card
        if head & KIND_BITS == TRAIL:
            self.table |= card
        elif head & KIND_BITS == TAKE:
            side = seat if seat < self.rulebook.sides else seat - 2
            self.sweeps[side] += self.is_sweep(head, loose)
            self.piles[side] |= card | loose | self._lift(head >> BUILDS_SHIFT)
            self.last_taker = seat
        else:
            self._stack(head >> TOTAL_SHIFT & 15, card | loose | self._lift(head >> BUILDS_SHIFT))
        self.table &= ~loose
        self.turn = seat + 1 if seat + 1 < self.rulebook.seats else 0
        self.ply += 1

    def _lift(self, totals: int) -> int:
        """Take these builds off the table, freeing their owners, and return their cards."""
        if not totals:
            return 0
        self.built &= ~totals
        self.multiple &= ~totals
        for seat in range(4):
            self.owned[seat] &= ~totals
        return self.cards_in_builds(totals)

    def _stack(self, total: int, cards: int) -> None:
        mark = 1 << total
        if self.built & mark:
            cards |= self.build_cards[total]
            if self.rulebook.last_to_add_owns:
                for seat in range(4):
                    self.owned[seat] &= ~mark
        pips = 0
        rest = cards
        while rest and pips <= total:
            pips += (bits.lowest(rest) >> 2) + 1
            rest &= rest - 1
        self.set_build(total, cards, pips > total, 1 << self.turn)

    def cards_in_builds(self, totals: int) -> int:
        cards = 0
        while totals:
            cards |= self.build_cards[bits.lowest(totals)]
            totals &= totals - 1
        return cards

    def played_out(self) -> bool:
        return self.ply == self.rulebook.plays

    def took_last(self, side: int) -> bool:
        """Whether the last card is played, and this side made the last take."""
        return self.played_out() and self.last_taker >= 0 and self.last_taker % self.rulebook.sides == side

    def pile(self, side: int) -> int:
        """A side's cards, with the leftovers once the last card is played."""
        return self.piles[side] | self.table if self.took_last(side) else self.piles[side]

    def has_most(self, side: int, among: int) -> bool:
        """Whether a side has the most of these cards, and can no longer be caught."""
        untaken = 0 if self.played_out() else among
        best_other = 0
        for other in range(self.rulebook.sides):
            untaken &= ~self.piles[other]
            if other != side:
                best_other = max(best_other, bits.size(self.pile(other) & among))
        return bits.size(self.pile(side) & among) > best_other + bits.size(untaken)

    def has_prime(self, side: int) -> bool:
        """Whether a side has the best prime, and can no longer be caught."""
        untaken = 0 if self.played_out() else self.rulebook.pack
        for other in range(self.rulebook.sides):
            untaken &= ~self.piles[other]
        best_other = 0
        for other in range(self.rulebook.sides):
            if other != side:
                best_other = max(best_other, self.rulebook.prime(self.pile(other) | untaken))
        return self.rulebook.prime(self.pile(side)) > best_other

    def sweep_points(self, side: int) -> int:
        cancelled = self.sweeps[side] if self.rulebook.sweeps_cancel else 0
        for other in range(self.rulebook.sides):
            cancelled = min(cancelled, self.sweeps[other])
        return (self.sweeps[side] - cancelled) * self.rulebook.sweep_points

    def points(self, side: int) -> int:
        """The points that a side has made sure of this round: at its end, the count."""
        points = self.rulebook.card_points(self.pile(side)) + self.sweep_points(side)
        for race in range(self.rulebook.races):
            points += self.has_most(side, self.rulebook.race_cards[race]) * self.rulebook.race_points[race]
        if self.rulebook.prime_points:
            points += self.has_prime(side) * self.rulebook.prime_points
        if self.rulebook.run_cards:
            points += self.rulebook.run_points(self.pile(side))
        if self.rulebook.last_take_points:
            points += self.took_last(side) * self.rulebook.last_take_points
        return points

    def winner(self) -> int:
        """The side that is alone in front and has reached the target, counting this round; else -1."""
        leader = -1
        best = self.rulebook.target - 1
        for side in range(self.rulebook.sides):
            score = self.scores[side] + self.points(side)
            if score >= best:
                leader = side if score > best else -1
                best = score
        return leader

    def over(self) -> bool:
        return self.played_out() or (self.rulebook.count_out and self.winner() >= 0)
