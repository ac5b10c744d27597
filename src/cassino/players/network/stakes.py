"""What each card that is not yet in a pile is worth to its taker, as the count stands."""

from cassino.game import bits
from cassino.game.engine.board import Board
from cassino.players.search import collecting, evaluation

LOWEST_SUIT = 0x1111111111111
MEAN_BITS = 0xFFFFFF  # As `collecting` packs a mean and a variance.


class Stakes:
    """In thousandths of a point: half the gap between our side's having a card and another's having it."""

    def __init__(self) -> None:
        self.worth = [0] * 52
        self.ahead = [0] * 4  # By race, as are `out` and `odds`.
        self.out = [0] * 4
        self.odds = [0] * 4
        self.suit_leads = [0] * 4  # For the primiera, as are `pull` and `prime_odds`.
        self.pull = [0] * 52
        self.prime_odds = 0
        self.ours = self.open_cards = -1

    def survey(self, board: Board, side: int) -> None:
        rulebook = board.rulebook
        open_cards = rulebook.pack & ~(board.piles[0] | board.piles[1] | board.piles[2] | board.piles[3])
        if board.piles[side] == self.ours and open_cards == self.open_cards and rulebook.sides == 2:
            return
        self.ours, self.open_cards = board.piles[side], open_cards
        for card in range(52):
            self.worth[card] = 1000 * ((rulebook.scoring >> card & 1) + (rulebook.two_pointers >> card & 1))
        for race in range(rulebook.races):
            self._race(board, side, race)
        if rulebook.prime_points:
            self._prime(board, side)
        for other in range(rulebook.sides if rulebook.run_cards else 0):
            self._run(board, board.piles[other])

    def of(self, cards: int) -> int:
        worth = 0
        while cards:
            worth += self.worth[bits.lowest(cards)]
            cards &= cards - 1
        return worth

    def _race(self, board: Board, side: int, race: int) -> None:
        among = board.rulebook.race_cards[race]
        ahead, out = evaluation.ahead_in(board, side, among), bits.size(among & self.open_cards)
        self.ahead[race], self.out[race] = ahead, out
        self.odds[race] = evaluation.race_odds(board, race, out, ahead)
        if out:
            won = evaluation.race_odds(board, race, out - 1, ahead + 1)
            swing = won - evaluation.race_odds(board, race, out - 1, ahead - 1) >> 1
            for card in range(52):
                self.worth[card] += swing * (among >> card & 1)

    def _prime(self, board: Board, side: int) -> None:
        rulebook = board.rulebook
        theirs = board.piles[1 if side == 0 else 0]
        best = 0
        for other in range(rulebook.sides if rulebook.sides > 2 else 0):
            prime = collecting.prime_to_come(rulebook, board.piles[other], self.open_cards) & MEAN_BITS
            if other != side and prime > best:
                best, theirs = prime, board.piles[other]
        for card in range(52):
            self.pull[card] = 0
        lead = variance = 0
        for suit in range(4):
            own = collecting.best_in_suit(rulebook, self.ours, self.open_cards, suit)
            other = collecting.best_in_suit(rulebook, theirs, self.open_cards, suit)
            self.suit_leads[suit] = (own & MEAN_BITS) - (other & MEAN_BITS)
            lead += self.suit_leads[suit]
            variance += own + other >> 24
            self._pull(board, self.ours, suit, own & MEAN_BITS)
            self._pull(board, theirs, suit, other & MEAN_BITS)
        self.prime_odds = collecting.prime_odds(lead, variance)
        for card in range(52):
            if self.pull[card] > 64:
                won = collecting.prime_odds(lead + self.pull[card], variance)
                self.worth[card] += won - collecting.prime_odds(lead - self.pull[card], variance) >> 1

    def _pull(self, board: Board, pile: int, suit: int, mean: int) -> None:
        """How far each open card of a suit would raise the mean of a pile's best there."""
        rulebook = board.rulebook
        lacking = 1024
        for tier in range(rulebook.prime_tiers):
            cards = rulebook.tier_cards[tier] & LOWEST_SUIT << suit
            if cards & pile:
                return
            cards &= self.open_cards
            worth, chance = (
                collecting.counted(rulebook, tier),
                collecting.to_get_one(rulebook, cards, lacking),
            )
            while cards:
                self.pull[bits.lowest(cards)] += lacking * worth - mean
                cards &= cards - 1
            mean -= chance * worth
            lacking -= chance

    def _run(self, board: Board, pile: int) -> None:
        expected = collecting.run_to_come(board.rulebook, pile, self.open_cards)
        cards = board.rulebook.run_cards & self.open_cards if expected else 0
        while cards:
            more = collecting.run_to_come(board.rulebook, pile | cards & -cards, self.open_cards) - expected
            self.worth[bits.lowest(cards)] += more
            cards &= cards - 1
