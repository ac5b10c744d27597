"""What the network sees of a board: a few dozen of `FEATURES` facts, all known to one seat.

The weights are laid out by these numbers, so any change here means training again.
"""

from array import array
from bisect import bisect_right
from math import comb

from cassino.game import bits
from cassino.game.cards import HIGH_ACE
from cassino.game.engine.board import Board
from cassino.game.rules import Rules
from cassino.players import knowledge
from cassino.players.network.prospects import Prospects

MOST_ACTIVE = 128
GAINS = 10
GAIN_CLASS = array("q", [bisect_right([1, 5, 6, 9, 13, 20, 26, 34, 46], gain) for gain in range(64)])

# The 35 ways that a rank's cards can lie on the table, in the hand and unseen.
_SPLITS = [(t, h, u) for t in range(5) for h in range(5) for u in range(5)]
SPLIT_CLASS = array("q", [sum(sum(earlier) <= 4 for earlier in _SPLITS[:index]) for index in range(125)])

# In 1024ths, the chance that a hand has none of some unseen cards: by hand size, unseen cards, and those.
MISSES = array(
    "q",
    [
        1024 * comb(unseen - some, size) // comb(unseen, size) if max(size, some) <= unseen else 0
        for size in range(7)
        for unseen in range(53)
        for some in range(53)
    ],
)

RANK_SPLITS = 0
NOTABLE_CARDS = RANK_SPLITS + 14 * 35
THREATS = NOTABLE_CARDS + 3 * 14
CHANCES = THREATS + 15 * 3 * GAINS
BUILD_TOTALS = CHANCES + 15 * GAINS
BUILD_RISKS = BUILD_TOTALS + 15 * 6
RAISE_RISKS = BUILD_RISKS + 6 * 4 * GAINS
OUTLOOK = RAISE_RISKS + 3 * 8
PILES = OUTLOOK + 2 * 32 + 2 * GAINS + 14 + 22
TIMING = PILES + 2 * 28 + 2 * 8 + 25 + 15 + 4
SETTINGS = TIMING + 5 * 53 + 4 * 17
FEATURES = SETTINGS + 8


class Features:
    def __init__(self, rules: Rules) -> None:
        self.active = [0] * 128
        self.size = 0
        self.prospects = Prospects(rules.highest_build)
        self.seating = 4 if not rules.opening else rules.seats - 2 + rules.partners
        self.later_hand = min(rules.deal_sizes)
        ends = [rules.seats * sum(rules.deal_sizes[: deal + 1]) for deal in range(len(rules.deal_sizes))]
        self.left_in_deal = [min([end - ply for end in ends if end >= ply], default=0) for ply in range(53)]
        switches = [
            rules.sweeps == "unscored",
            rules.royal,
            rules.aces_high,
            rules.spade,
            rules.matching_courts,
        ]
        switches += [rules.builds_in_sums, rules.last_to_add_owns, rules.owners_may_trail]
        self.settings = sum([int(on) << index for index, on in enumerate(switches)])

    def read(self, board: Board, seat: int) -> None:
        """Fill `active`. Of the hands, only this seat's is looked at."""
        self.size = 0
        unseen = knowledge.unseen_cards(board, seat)
        self.prospects.survey(board)
        self._cards(board, board.hands[seat], unseen)
        self._takes(board, seat, unseen)
        self._builds(board, seat, unseen)
        self._piles(board, seat % board.rulebook.sides)
        wait = (seat - board.turn + board.rulebook.seats) % board.rulebook.seats
        self._mark(TIMING + 53 * self.seating + board.ply)
        self._mark(TIMING + 5 * 53 + 17 * wait + self.left_in_deal[board.ply])
        settings = self.settings
        while settings:
            self._mark(SETTINGS + bits.lowest(settings))
            settings &= settings - 1

    def _mark(self, feature: int) -> None:
        self.active[self.size] = feature
        self.size += 1

    def _cards(self, board: Board, hand: int, unseen: int) -> None:
        on_table, in_hand, out = bits.counts_of(board.table), bits.counts_of(hand), bits.counts_of(unseen)
        pips = 0
        for rank in range(13):
            shift = 4 * rank
            split = (on_table >> shift & 7) * 25 + (in_hand >> shift & 7) * 5 + (out >> shift & 7)
            valued = board.rulebook.valued >> shift & 1
            if split:  # Courts without values are all alike.
                self._mark(RANK_SPLITS + 35 * (rank if valued else 13) + SPLIT_CLASS[split])
            pips += (on_table >> shift & 7) * (rank + 1 if valued else 21)
        self._mark(OUTLOOK + 64 + 2 * GAINS + min(bits.size(board.table), 13))
        self._mark(OUTLOOK + 64 + 2 * GAINS + 14 + min(pips, 21))
        notable = board.rulebook.notable
        self._notable(0, board.table & notable)
        self._notable(1, hand & notable)
        self._notable(2, unseen & notable & board.rulebook.scoring)

    def _notable(self, place: int, cards: int) -> None:
        while cards:
            card = bits.lowest(cards)
            self._mark(NOTABLE_CARDS + 14 * place + (card >> 2 if card & 3 == 3 else 13))
            cards &= cards - 1

    def _takes(self, board: Board, seat: int, unseen: int) -> None:
        """What each value would take, for whoever has it."""
        held = board.rulebook.totals_held(board.hands[seat])
        threats = best_take = best_build = 0
        for value in range(1, self.prospects.highest + 1):
            gain = self.prospects.gains[value]
            if not gain:
                continue
            out = _copies(unseen, value)
            if out:
                self._mark(THREATS + (3 * value + min(out, 3) - 1) * GAINS + _gain_class(gain))
                threats |= 1 << value
            if held >> value & 1:
                self._mark(CHANCES + value * GAINS + _gain_class(gain))
                best_take = max(best_take, gain)
            if held & held << value:
                best_build = max(best_build, gain)
        self._mark(OUTLOOK + 64 + _gain_class(best_take))
        self._mark(OUTLOOK + 64 + GAINS + _gain_class(best_build))
        expected = self._expected_take(board, threats, unseen)
        self._mark(
            OUTLOOK + 32 * (board.turn == seat) + min(expected if expected < 20 else 15 + expected // 4, 31)
        )

    def _expected_take(self, board: Board, threats: int, unseen: int) -> int:
        """The best take of an unseen hand, on average."""
        left = self.left_in_deal[board.ply]
        size = (left + board.rulebook.seats - 1) // board.rulebook.seats if left else self.later_hand
        misses = 53 * (53 * size + bits.size(unseen))
        better = expected = 0
        while threats:
            best = bits.lowest(threats)
            for value in range(best + 1, self.prospects.highest + 1):
                if threats >> value & 1 and self.prospects.gains[value] > self.prospects.gains[best]:
                    best = value
            threats &= ~(1 << best)
            as_good = min(better + _copies(unseen, best), 52)
            expected += (MISSES[misses + better] - MISSES[misses + as_good]) * self.prospects.gains[best]
            better = as_good
        return (expected + 512) >> 10

    def _builds(self, board: Board, seat: int, unseen: int) -> None:
        ours = theirs = 0
        for other in range(board.rulebook.seats if board.built else 0):
            if other % board.rulebook.sides == seat % board.rulebook.sides:
                ours |= board.owned[other]
            else:
                theirs |= board.owned[other]
        builds = board.built
        while builds:
            total = bits.lowest(builds)
            builds &= builds - 1
            owners = (ours >> total & 1) + 2 * (theirs >> total & 1) - 1
            kind = 2 * owners + (board.multiple >> total & 1)
            worth = _gain_class(self.prospects.worth(board, board.build_cards[total]))
            self._mark(BUILD_TOTALS + 6 * total + kind)
            self._mark(BUILD_RISKS + (4 * kind + min(_copies(unseen, total), 3)) * GAINS + worth)
            if not board.multiple >> total & 1:
                self._mark(RAISE_RISKS + 8 * owners + self._raise_risk(total, unseen))

    def _raise_risk(self, total: int, unseen: int) -> int:
        """How common, among the unseen cards, are pairs of one card to raise with and one to take with."""
        pairs = 0
        for raised in range(total + 1, self.prospects.highest + 1):
            pairs += _copies(unseen, raised - total) * _copies(unseen, raised)
        cards = bits.size(unseen)
        return min((pairs > 0) + 120 * pairs // (cards * cards + 1), 7)

    def _piles(self, board: Board, side: int) -> None:
        cards, suited = bits.size(board.piles[side]), bits.size(board.piles[side] & board.rulebook.prize_suit)
        their_cards = their_suited = 0
        for other in range(board.rulebook.sides):
            if other != side:
                their_cards = max(their_cards, bits.size(board.piles[other]))
                their_suited = max(their_suited, bits.size(board.piles[other] & board.rulebook.prize_suit))
        self._mark(PILES + min(cards, 27))
        self._mark(PILES + 28 + min(their_cards, 27))
        self._mark(PILES + 56 + min(suited, 7))
        self._mark(PILES + 64 + min(their_suited, 7))
        self._mark(PILES + 72 + 12 + max(-12, min(cards - their_cards, 12)))
        self._mark(PILES + 97 + 7 + max(-7, min(suited - their_suited, 7)))
        if board.last_taker >= 0 and board.rulebook.plays - board.ply <= 12:
            ours = board.last_taker % board.rulebook.sides == side
            self._mark(PILES + 112 + ours + 2 * (board.rulebook.plays - board.ply <= 4))


def _copies(cards: int, value: int) -> int:
    return bits.counts_of(cards) >> 4 * (value - 1 if value < HIGH_ACE else 0) & 7


def _gain_class(gain: int) -> int:
    return GAIN_CLASS[min(gain, 63)]
