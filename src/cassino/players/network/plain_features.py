"""What the network sees of a board in a game without builds: a few dozen of `FEATURES` facts.

The weights are laid out by these numbers, so any change here means training again.
"""

from array import array

from cassino.game import bits
from cassino.game.engine.board import Board
from cassino.game.engine.packed_moves import CARD_BITS, KIND_BITS, TAKE
from cassino.game.rules import Rules
from cassino.players import knowledge
from cassino.players.network import tells as telling
from cassino.players.network.catches import Catches
from cassino.players.network.habits import habits_in
from cassino.players.network.sight import Sight
from cassino.players.network.stakes import Stakes
from cassino.players.network.tables import MISSES, SPLIT_CLASS, SURE, classes, hand_sizes
from cassino.players.network.tells import Tells

WORTHS = 8
WORTH_CLASS = classes([64, 128, 224, 320, 480, 896, 1408])
GAINS = 12
GAIN_CLASS = classes([96, 160, 256, 352, 480, 672, 928, 1216, 1504, 1920, 2560])
RISKS = 8
RISK_CLASS = classes([32, 96, 160, 256, 384, 544, 800])
FINE = 28
FINE_CLASS = classes([*range(32, 448, 32), *range(448, 896, 64), 896, 1024, 1184, 1376, 1600, 1920, 2400])
SIGN_CLASS = classes([4096 + missed for missed in (-320, -64, 64, 256, 640)])

RANK_SPLITS = 0
CARDS = RANK_SPLITS + 13 * 35
THREATS = CARDS + 3 * 15 * WORTHS
CHANCES = THREATS + RISKS * GAINS
EXPOSURE = CHANCES + RISKS * GAINS
OUTLOOK = EXPOSURE + 15 * RISKS
HOLDERS = OUTLOOK + 2 * FINE + 3 * 17
TABLE = HOLDERS + 12 * 27 + 15 * 9
RACES = TABLE + 12 + 32 + 2 * 7
PRIME = RACES + 3 * (17 + 13 * 6)
TIMING = PRIME + 17 + 2 * 15
SETTINGS = TIMING + 49 + 4 * 8 + 11 + 4 + 4 + 3
FEATURES = SETTINGS + 4


class PlainFeatures(Sight):
    def __init__(self, rules: Rules) -> None:
        Sight.__init__(self)
        self.catches = Catches(rules)
        self.stakes = Stakes()
        self.odds = array("q", habits_in(rules).odds)
        self.hand_sizes = hand_sizes(rules)
        self.full_hand = rules.deal_sizes[0]
        self.seating = rules.seats - 2 + rules.partners
        switches = enumerate(rules.family.switches)
        self.settings = sum([int(name in rules.house) << index for index, name in switches])
        self.copies = [0] * 16  # By kind, how many are unseen.
        self.likely = [0] * 64  # By places after this seat, and kind: the odds of a card, 64 on average.
        # The next seat's hand: each kind's share of the unseen cards, in 256ths of a card, and its chance.
        self.shares = [0] * 16
        self.risks = [0] * 16
        self.misses = 0
        self.gains = [0] * 16
        self.signs = [0] * 16

    def read(self, board: Board, seat: int, tells: Tells) -> None:
        """Fill `active`. Of the hands, only this seat's is looked at."""
        self.size = 0
        rulebook = board.rulebook
        seats, side, hand = rulebook.seats, seat % rulebook.sides, board.hands[seat]
        unseen = knowledge.unseen_cards(board, seat)
        wait = (seat - board.turn + seats) % seats
        self.catches.survey(board.table)
        self.stakes.survey(board, side)
        self._guess(board, seat, tells, unseen, wait)
        self._cards(board, hand, unseen, (board.ply + wait) % rulebook.sides == rulebook.sides - 1)
        self._threats(board, unseen)
        self._chances(board, hand)
        if seats > 2 and hand:
            self._holders(board, hand)
        self._count(board)
        held, place, left = bits.size(hand), (board.ply + wait) % seats, rulebook.plays - board.ply
        self.phase = 2 * ((3 * held + self.full_hand - 1) // self.full_hand)
        self.phase += place % rulebook.sides == rulebook.sides - 1
        self._mark(TIMING + left)
        self._mark(TIMING + 49 + 8 * place + 2 * wait + (held > 0))
        self._mark(TIMING + 81 + held)
        self._mark(TIMING + 92 + self.seating)
        if board.last_taker >= 0 and left <= 12:
            self._mark(TIMING + 96 + (board.last_taker % rulebook.sides == side) + 2 * (left <= 4))
        if not board.sweep_counts():
            self._mark(TIMING + 100)
        elif rulebook.sweeps_cancel and rulebook.sides > 2:
            self._mark(TIMING + 101 + (board.sweep_points(side) < board.sweeps[side]))
        settings = self.settings
        while settings:
            self._mark(SETTINGS + bits.lowest(settings))
            settings &= settings - 1

    def note(self, tells: Tells, board: Board, head: int, loose: int) -> None:
        """Add to `tells` what a move that is about to be made gives away. No hand is looked at."""
        seat, card = board.turn, head & CARD_BITS
        if telling.ends_hand(board):
            tells.forget(seat)
            return
        self.catches.survey(board.table)
        self.stakes.survey(board, seat % board.rulebook.sides)
        took = head & KIND_BITS == TAKE
        made = self._gain(board, bits.bit(card), loose) if took else 0
        for kind in range(1, 16):
            cards = self.catches.cards[kind] & self.stakes.open_cards & ~board.table
            sign = 0
            if kind == self.catches.kind_of[card]:
                sign = 1
            elif cards and self.catches.of(kind):
                missed = self._gain(board, cards, self.catches.of(kind)) - made
                sign = 2 + SIGN_CLASS[max(0, min(4096 + missed >> 5, 255))]
            self.signs[kind] = sign
            at = 16 * seat + kind
            tells.odds[at] = max(tells.odds[at] * self.odds[8 * took + sign] >> 6, 1)

    def _mark(self, feature: int) -> None:
        if self.size < 128:
            self.active[self.size] = feature
            self.size += 1

    def _gain(self, board: Board, cards: int, loose: int) -> int:
        """Of a take by any one of these cards."""
        gain = self.stakes.of(loose) + self.stakes.of(cards) // bits.size(cards)
        return gain + 1000 * self._sweeps(board, cards, loose)

    def _sweeps(self, board: Board, cards: int, loose: int) -> bool:
        return loose == board.table and board.is_sweep(bits.lowest(cards) | TAKE, loose)

    def _guess(self, board: Board, seat: int, tells: Tells, unseen: int, wait: int) -> None:
        """The chance that the next seat holds each kind at its next turn."""
        seats, cards = board.rulebook.seats, bits.size(unseen)
        for kind in range(1, 16):
            self.copies[kind] = bits.size(unseen & self.catches.cards[kind])
        stock = cards
        for after in range(1, seats):
            stock -= self.hand_sizes[board.ply + (wait + after) % seats]
            at = 16 * ((seat + after) % seats)
            total = 1
            for kind in range(1, 16):
                total += self.copies[kind] * tells.odds[at + kind]
            scale = (cards << 22) // total
            for kind in range(1, 16):
                self.likely[16 * after + kind] = (tells.odds[at + kind] * scale >> 16) + 1
        size = self.hand_sizes[board.ply + (wait + 1) % seats]
        self.misses = 54 * (53 * min(size, cards) + cards)
        for kind in range(1, 16):
            self.shares[kind] = self.risks[kind] = 0
            if self.copies[kind]:
                # A card that the other seats seem to lack is the likelier to be in this one's hand.
                anywhere = 64 * stock + 1
                for after in range(1, seats):
                    held = self.hand_sizes[board.ply + (wait + after) % seats]
                    anywhere += held * self.likely[16 * after + kind]
                self.shares[kind] = (self.copies[kind] * self.likely[16 + kind] * cards << 8) // anywhere
                self.risks[kind] = SURE - self._miss(self.shares[kind])

    def _miss(self, share: int) -> int:
        """The chance that the next seat has none of so many 256ths of the unseen cards."""
        at = self.misses + min(share >> 8, 52)
        return MISSES[at] - ((MISSES[at] - MISSES[at + 1]) * (share & 255) >> 8)

    def _cards(self, board: Board, hand: int, unseen: int, dealers: bool) -> None:
        on_table, in_hand, out = bits.counts_of(board.table), bits.counts_of(hand), bits.counts_of(unseen)
        unpaired = 0
        for rank in range(13):
            shift = 4 * rank
            split = (on_table >> shift & 7) * 25 + (in_hand >> shift & 7) * 5 + (out >> shift & 7)
            if split:
                self._mark(RANK_SPLITS + 35 * rank + SPLIT_CLASS[split])
            unpaired += split & 1
        self._mark(TABLE + min(bits.size(board.table), 11))
        self._mark(TABLE + 12 + min(board.rulebook.pips(board.table), 31))
        self._mark(TABLE + 44 + 7 * dealers + min(unpaired >> 1, 6))
        self._each(0, board.table, 0)
        self._each(1, hand, 0)
        self._each(2, unseen, 320)

    def _each(self, place: int, cards: int, least: int) -> None:
        while cards:
            card = bits.lowest(cards)
            cards &= cards - 1
            if self.stakes.worth[card] >= least:
                worth = WORTH_CLASS[_step(self.stakes.worth[card])]
                self._mark(CARDS + (15 * place + self.catches.kind_of[card] - 1) * WORTHS + worth)

    def _threats(self, board: Board, unseen: int) -> None:
        """What each kind would take for the next seat, its best take on average, and its chance to sweep."""
        threats = sweeping = 0
        for kind in range(1, 16):
            loose = self.catches.of(kind) if self.copies[kind] else 0
            if loose:
                threats |= 1 << kind
                cards = unseen & self.catches.cards[kind]
                self.gains[kind] = self._gain(board, cards, loose)
                sweeping += self.shares[kind] * self._sweeps(board, cards, loose)
                risk = RISK_CLASS[self.risks[kind] >> 5]
                self._mark(THREATS + risk * GAINS + GAIN_CLASS[_step(self.gains[kind])])
        share = expected = 0
        left = SURE
        while threats and left:
            best = bits.lowest(threats)
            others = threats & (threats - 1)
            while others:
                if self.gains[bits.lowest(others)] > self.gains[best]:
                    best = bits.lowest(others)
                others &= others - 1
            threats &= ~(1 << best)
            share += self.shares[best]
            expected += (left - self._miss(share)) * self.gains[best]
            left = self._miss(share)
        self._mark(OUTLOOK + FINE_CLASS[_step(expected >> 10)])
        self._mark(OUTLOOK + 2 * FINE + (left >> 6))
        self._mark(OUTLOOK + 2 * FINE + 17 + (SURE - self._miss(sweeping) + 63 >> 6))

    def _chances(self, board: Board, hand: int) -> None:
        """What each card in hand could take, and how likely the next seat is to hold its like."""
        best = takers = 0
        for kind in range(1, 16 if hand else 0):
            cards = hand & self.catches.cards[kind]
            if cards:
                risk = RISK_CLASS[self.risks[kind] >> 5]
                self._mark(EXPOSURE + RISKS * (kind - 1) + risk)
                if self.catches.of(kind):
                    gain = self._gain(board, cards, self.catches.of(kind))
                    self._mark(CHANCES + risk * GAINS + GAIN_CLASS[_step(gain)])
                    best = max(best, gain * (SURE - self.risks[kind]) >> 10)
                    takers += 1
        if hand:
            self._mark(OUTLOOK + FINE + FINE_CLASS[_step(best)])
            self._mark(OUTLOOK + 2 * FINE + 34 + takers)

    def _holders(self, board: Board, hand: int) -> None:
        """Which of the other seats seem to hold each kind, where that is not all the same."""
        for kind in range(1, 16):
            seeming = 0
            for after in range(1, 4):
                likely = self.likely[16 * after + kind] if after < board.rulebook.seats else 64
                seeming = 3 * seeming + (likely > 32) + (likely > 92)
            if self.copies[kind] and seeming != 13:
                known = (self.catches.of(kind) != 0) + 2 * (hand & self.catches.cards[kind] != 0)
                self._mark(HOLDERS + (3 * known + min(self.copies[kind], 3) - 1) * 27 + seeming)
                self._mark(HOLDERS + 12 * 27 + 9 * (kind - 1) + seeming // 3)

    def _count(self, board: Board) -> None:
        stakes = self.stakes
        for race in range(board.rulebook.races):
            at = RACES + race * (17 + 13 * 6)
            points = board.rulebook.race_points[race]
            self._mark(at + (stakes.odds[race] + 1062 * points) // (125 * points))
            out = stakes.out[race]
            stage = min(out, 3) + (out > 4) + (out > 8) if race else min(out >> 3, 5)
            self._mark(at + 17 + 13 * stage + 6 + max(-6, min(stakes.ahead[race] >> (not race), 6)))
        if board.rulebook.prime_points:
            self._mark(PRIME + (stakes.prime_odds + 1062) // 125)
            for suit in range(4):
                lead = 7 + max(-7, min(stakes.suit_leads[suit] + 512 >> 10, 7))
                self._mark(PRIME + 17 + 15 * (board.rulebook.prize_suit >> suit & 1) + lead)


def _step(worth: int) -> int:
    return min(max(worth, 0) >> 5, 255)
