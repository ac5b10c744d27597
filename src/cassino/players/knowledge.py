"""What a seat can work out from its view, and guesses at the hands that it cannot see."""

from cassino.game import bits
from cassino.game.board import Board
from cassino.game.cards import ACES, ALL_CARDS
from cassino.game.dealing import known_to
from cassino.game.round import Round
from cassino.game.rules import HIGH_ACE
from cassino.game.view import View
from cassino.players.chance import Chance


class Knowledge:
    """The board with only this seat's hand on it, the unseen cards, and what builds have proved."""

    def __init__(self, view: View) -> None:
        dealing = known_to(view.seat, view.rules, view.opening, view.hands)
        replayed = Round(view.rules, view.dealer, dealing, view.scores)
        self.seat = view.seat
        self.board = replayed.board
        self.proven = [0] * 4
        for move in view.moves:
            seat = self.board.turn
            replayed.replay(move)
            # A builder has the card until they play one of its rank, even if the build has gone.
            spent = self.board.terms.totals_held(1 << move.card)
            self.proven[seat] = self.proven[seat] & ~spent | self.board.owned[seat]
        self.hand_sizes = [*view.hand_sizes, 0, 0][:4]
        self.unseen = unseen_cards(self.board, view.seat)

    def is_complete(self) -> bool:
        """Whether nothing is hidden: every unseen card must be in the one other hand."""
        return self.board.terms.seats == 2 and bits.size(self.unseen) == self.hand_sizes[1 - self.seat]

    def imagine(self, board: Board, chance: Chance) -> None:
        """Make `board` this one, with the other hands dealt at random from the unseen cards."""
        board.copy_from(self.board)
        pool = self.unseen
        for seat in range(board.terms.seats):
            if seat != self.seat:
                board.hands[seat] = self._proven_cards(seat, pool, chance)
                pool &= ~board.hands[seat]
        for seat in range(board.terms.seats):
            for _ in range(self.hand_sizes[seat] - bits.size(board.hands[seat])):
                card = chance.card_from(pool)
                board.hands[seat] |= card
                pool &= ~card

    def _proven_cards(self, seat: int, pool: int, chance: Chance) -> int:
        totals = self.proven[seat]
        if totals >> HIGH_ACE and not self.board.owned[seat] & 2:
            totals &= ~2  # One ace may have been the card for both, at different times.
        if totals & 2 and not self.board.owned[seat] >> HIGH_ACE:
            totals &= ~(1 << HIGH_ACE)
        cards = 0
        while totals:
            total = bits.lowest(totals)
            totals &= totals - 1
            alike = ACES if total == HIGH_ACE else bits.unit(total) * 15
            cards |= chance.card_from(pool & alike & ~cards)
        return cards


def unseen_cards(board: Board, seat: int) -> int:
    seen = board.hands[seat] | board.table | board.cards_in_builds(board.built)
    for side in range(board.terms.sides):
        seen |= board.piles[side]
    return ALL_CARDS & ~seen
