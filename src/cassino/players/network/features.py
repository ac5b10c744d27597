"""What the network sees of a board in a game with builds: a few dozen of `FEATURES` facts.

The weights are laid out by these numbers, so any change here means training again.
"""

from cassino.game import bits
from cassino.game.cards import HIGH_ACE
from cassino.game.engine.board import Board
from cassino.game.rules import Rules
from cassino.players import knowledge
from cassino.players.network.prospects import Prospects
from cassino.players.network.sight import Sight
from cassino.players.network.tables import MISSES, SPLIT_CLASS, SURE, classes, hand_sizes
from cassino.players.network.tells import Tells

GAINS = 10
GAIN_CLASS = classes([224, 448, 640, 864, 1150, 1500, 1900, 2500, 3300])
RISKS = 6
RISK_CLASS = classes([32, 96, 192, 320, 512])
FINE = 32
FINE_CLASS = classes(
    [*range(32, 320, 32), *range(320, 1024, 64), *range(1024, 1920, 128), 1920, 2300, 2800, 3400]
)

RANK_SPLITS = 0
NOTABLE_CARDS = RANK_SPLITS + 14 * 35
THREATS = NOTABLE_CARDS + 3 * 14
CHANCES = THREATS + 14 * RISKS * GAINS
PLANS = CHANCES + 14 * GAINS
EXPOSURE = PLANS + 2 * RISKS * GAINS
BUILD_TOTALS = EXPOSURE + 14 * RISKS
BUILD_RISKS = BUILD_TOTALS + 15 * 6
RAISE_RISKS = BUILD_RISKS + 3 * RISKS * GAINS
OUTLOOK = RAISE_RISKS + 3 * 8
TABLE = OUTLOOK + 4 * FINE
PILES = TABLE + 14 + 22
TIMING = PILES + 2 * 28 + 25 + 15 + 8 + 4
SETTINGS = TIMING + 53 + 4 * 8 + 7 + 5
FEATURES = SETTINGS + 9


class Features(Sight):
    def __init__(self, rules: Rules) -> None:
        Sight.__init__(self)
        self.prospects = Prospects(rules.highest_build)
        self.seating = 4 if not rules.opening else rules.seats - 2 + rules.partners
        self.hand_sizes = hand_sizes(rules)
        # The next seat's hand: each rank's share of the unseen cards, in 256ths of a card, and its chance.
        self.shares = [0] * 16
        self.risks = [0] * 16
        self.misses = 0
        self.gains = [0] * 16
        switches = [rules.sweeps == "unscored", rules.royal, rules.aces_high, rules.spade, rules.draw]
        switches += [rules.matching_courts, rules.builds_in_sums]
        switches += [rules.last_to_add_owns, rules.owners_may_trail]
        self.settings = sum([int(on) << index for index, on in enumerate(switches)])

    def read(self, board: Board, seat: int, tells: Tells) -> None:
        """Fill `active`. Of the hands, only this seat's is looked at."""
        self.size = 0
        seats, side, hand = board.rulebook.seats, seat % board.rulebook.sides, board.hands[seat]
        unseen = knowledge.unseen_cards(board, seat)
        wait = (seat - board.turn + seats) % seats
        rival = (seat + 1) % seats
        self.prospects.survey(board, side)
        self._guess(board, tells, rival, self.hand_sizes[board.ply + (wait + 1) % seats], unseen)
        self._cards(board, hand, unseen)
        self._threats(board, unseen)
        self._chances(board, hand)
        self._builds(board, seat)
        self._piles(board, side)
        held, place = bits.size(hand), (board.ply + wait) % seats
        self.phase = 2 * min(held, 3) + (place == seats - 1)
        self._mark(TIMING + board.rulebook.plays - board.ply)
        self._mark(TIMING + 53 + 8 * place + 2 * wait + (held > 0))
        self._mark(TIMING + 85 + held)
        self._mark(TIMING + 92 + self.seating)
        settings = self.settings
        while settings:
            self._mark(SETTINGS + bits.lowest(settings))
            settings &= settings - 1

    def _mark(self, feature: int) -> None:
        if self.size < 128:
            self.active[self.size] = feature
            self.size += 1

    def _guess(self, board: Board, tells: Tells, rival: int, size: int, unseen: int) -> None:
        """The chance that the next seat holds each value at its next turn."""
        proven, counts = tells.proven[rival] | board.owned[rival], bits.counts_of(unseen)
        cards = bits.size(unseen)
        total = 1
        for rank in range(1, 14):
            copies = counts >> 4 * (rank - 1) & 7
            if copies and size and (proven >> rank & 1 or (rank == 1 and proven >> HIGH_ACE)):
                copies, cards, size = copies - 1, cards - 1, size - 1
            self.shares[rank] = copies * tells.odds[16 * rival + rank]
            total += self.shares[rank]
        scale = (cards << 24) // total
        self.misses = 54 * (53 * min(size, cards) + cards)
        for rank in range(1, 14):
            self.shares[rank] = self.shares[rank] * scale >> 16
            self.risks[rank] = SURE if proven >> rank & 1 else SURE - self._miss(self.shares[rank])
        if proven >> HIGH_ACE:
            self.risks[1] = SURE
        self.shares[HIGH_ACE], self.risks[HIGH_ACE] = self.shares[1], self.risks[1]

    def _miss(self, share: int) -> int:
        """The chance that the next seat has none of so many 256ths of the unseen cards."""
        at = self.misses + min(share >> 8, 52)
        return MISSES[at] - ((MISSES[at] - MISSES[at + 1]) * (share & 255) >> 8)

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
        self._mark(TABLE + min(bits.size(board.table), 13))
        self._mark(TABLE + 14 + min(pips, 21))
        notable = board.rulebook.notable
        self._notable(0, board.table & notable)
        self._notable(1, hand & notable)
        self._notable(2, unseen & notable & board.rulebook.scoring)

    def _notable(self, place: int, cards: int) -> None:
        while cards:
            card = bits.lowest(cards)
            self._mark(NOTABLE_CARDS + 14 * place + (card >> 2 if card & 3 == 3 else 13))
            cards &= cards - 1

    def _threats(self, board: Board, unseen: int) -> None:
        """What each value would take for the next seat, and its best take on average."""
        values = threats = self.prospects.takeable & (bits.totals_of(unseen) | (unseen & 15 != 0) << HIGH_ACE)
        while values:
            value = bits.lowest(values)
            values &= values - 1
            self.gains[value] = self.prospects.gain(board, 1, value, 0, value == 1 or value == HIGH_ACE)
            kind = RISKS * self._row(value) + _risk_class(self.risks[value])
            self._mark(THREATS + kind * GAINS + _gain_class(self.gains[value]))
        share = expected = 0
        left = SURE
        while threats and left:
            best = bits.lowest(threats)
            values = threats & (threats - 1)
            while values:
                if self.gains[bits.lowest(values)] > self.gains[best]:
                    best = bits.lowest(values)
                values &= values - 1
            threats &= ~(1 << best)
            share += self.shares[best]
            missed = 0 if self.risks[best] == SURE else self._miss(share)
            expected += (left - missed) * self.gains[best]
            left = missed
        self._mark(OUTLOOK + _fine_class(expected >> 10))
        self._mark(OUTLOOK + FINE + min(left >> 6, 16))

    def _chances(self, board: Board, hand: int) -> None:
        """What each card in hand could take or build for, and how likely the next seat is to match it."""
        prospects = self.prospects
        builders = board.rulebook.totals_held(hand)
        values = held = builders | bits.totals_of(hand)
        best_take = best_plan = 0
        while values:
            value = bits.lowest(values)
            values &= values - 1
            alike = hand & bits.unit(value if value < HIGH_ACE else 1) * 15
            points = board.rulebook.card_points(alike & board.rulebook.two_pointers or alike & -alike)
            risk = _risk_class(self.risks[value])
            self._mark(EXPOSURE + RISKS * self._row(value) + risk)
            take = plan = 0
            if prospects.takeable >> value & 1:
                take = prospects.gain(board, 0, value, alike & board.rulebook.prize_suit != 0, points)
                self._mark(CHANCES + self._row(value) * GAINS + _gain_class(take))
                self._mark(PLANS + risk * GAINS + _gain_class(take))
                best_take = max(best_take, take * (SURE - self.risks[value]) >> 10)
            parts = builders & (1 << value) - 1 if builders >> value & 1 else 0
            while parts:
                rest = value - bits.lowest(parts)
                parts &= parts - 1
                if (prospects.takeable & ~board.multiple) >> rest & 1:
                    plan = max(plan, prospects.gain(board, 0, rest, 0, points + (value - rest == 1)) + 1)
            if plan:
                self._mark(PLANS + (RISKS + risk) * GAINS + _gain_class(plan))
                best_plan = max(best_plan, (plan + take) * (SURE - self.risks[value]) >> 10)
        if held:
            self._mark(OUTLOOK + 2 * FINE + _fine_class(best_take))
            self._mark(OUTLOOK + 3 * FINE + _fine_class(best_plan))

    def _row(self, value: int) -> int:
        """Courts without values share the high ace's row, since no game has both."""
        return value - 1 if value <= self.prospects.highest else 13

    def _builds(self, board: Board, seat: int) -> None:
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
            worth = _gain_class(self.prospects.worth(board, board.build_cards[total]))
            self._mark(BUILD_TOTALS + 6 * total + 2 * owners + (board.multiple >> total & 1))
            self._mark(BUILD_RISKS + (RISKS * owners + _risk_class(self.risks[total])) * GAINS + worth)
            if not board.multiple >> total & 1:
                self._mark(RAISE_RISKS + 8 * owners + self._raise_risk(total))

    def _raise_risk(self, total: int) -> int:
        """How likely the next seat is to have one card to raise with and one to take with."""
        pairs = 0
        for raised in range(total + 1, self.prospects.highest + 1):
            pairs += self.risks[raised - total] * self.risks[raised]
        return min((pairs > 0) + (pairs >> 16), 7)

    def _piles(self, board: Board, side: int) -> None:
        cards, card_lead = bits.size(board.piles[side]), self.prospects.card_lead
        suited, suit_lead = bits.size(board.piles[side] & board.rulebook.prize_suit), self.prospects.suit_lead
        self._mark(PILES + min(cards, 27))
        self._mark(PILES + 28 + min(cards - card_lead, 27))
        self._mark(PILES + 56 + 12 + max(-12, min(card_lead, 12)))
        self._mark(PILES + 81 + 7 + max(-7, min(suit_lead, 7)))
        self._mark(PILES + 96 + min(max(suited, suited - suit_lead), 7))
        if board.last_taker >= 0 and board.rulebook.plays - board.ply <= 12:
            ours = board.last_taker % board.rulebook.sides == side
            self._mark(PILES + 104 + ours + 2 * (board.rulebook.plays - board.ply <= 4))


def _gain_class(gain: int) -> int:
    return GAIN_CLASS[min(gain >> 5, 255)]


def _fine_class(gain: int) -> int:
    return FINE_CLASS[min(max(gain, 0) >> 5, 255)]


def _risk_class(risk: int) -> int:
    return RISK_CLASS[risk >> 5]
