"""What a seat can work out from its view, and guesses at the hands that it cannot see."""

from cassino.game import bits
from cassino.game.cards import ACES, HIGH_ACE
from cassino.game.engine.board import Board
from cassino.game.round import Round
from cassino.game.view import View
from cassino.players.chance import Chance


class Knowledge:
    """The board with only this seat's hand on it, the unseen cards, and what builds have proved."""

    def __init__(self, view: View) -> None:
        replayed = Round.begun_for(view)
        self.seat = view.seat
        self.board = replayed.board
        self.proven = list(self.board.owned)  # A round that begins midway may have builds.
        for move in view.moves:
            seat = self.board.turn
            replayed.replay(move)
            self.proven[seat] = proven_after(self.board, seat, move.card, self.proven[seat])
        self.hand_sizes = [*view.hand_sizes, 0, 0][:4]
        self.unseen = unseen_cards(self.board, view.seat)

    def is_complete(self) -> bool:
        """Whether nothing is hidden: every unseen card must be in the one other hand."""
        return self.board.rulebook.seats == 2 and bits.size(self.unseen) == self.hand_sizes[1 - self.seat]

    def forget_piles(self) -> None:
        """Lose track of the cards that have gone, so that any of them may seem to be in a hand."""
        for side in range(4):
            self.board.piles[side] = 0
        self.unseen = unseen_cards(self.board, self.seat)

    def imagine(self, board: Board, chance: Chance) -> None:
        """Make `board` this one, with the other hands dealt at random from the unseen cards."""
        self.imagine_without(board, chance, 0)

    def imagine_without(self, board: Board, chance: Chance, used: int) -> int:
        """As `imagine`, but passing over the `used` cards while others last. Returns the cards used by then.

        Guesses that go through the unseen cards in turn give each its due, and so vary less on average.
        """
        board.copy_from(self.board)
        pool = self.unseen
        for seat in range(board.rulebook.seats):
            if seat != self.seat:
                board.hands[seat] = self._proven_cards(seat, pool, chance)
                pool &= ~board.hands[seat]
        for seat in range(board.rulebook.seats):
            for _ in range(self.hand_sizes[seat] - bits.size(board.hands[seat])):
                if not pool & ~used:
                    used = 0
                card = chance.card_from(pool & ~used)
                board.hands[seat] |= card
                pool &= ~card
                used |= card
        return used

    def _proven_cards(self, seat: int, pool: int, chance: Chance) -> int:
        totals = one_card_each(self.proven[seat], self.board.owned[seat])
        cards = 0
        while totals:
            total = bits.lowest(totals)
            totals &= totals - 1
            cards |= chance.card_from(pool & takers_of(total) & ~cards)
        return cards


def proven_after(board: Board, seat: int, card: int, proven: int) -> int:
    """The totals that a seat must hold a card for, once it has played `card` on this board.

    A builder has the card until they play one of its rank, even if the build has gone.
    """
    return proven & ~board.rulebook.totals_held(bits.bit(card)) | board.owned[seat]


def one_card_each(proven: int, owned: int) -> int:
    """The proven totals that each need a card of their own: one ace may have served both of its, in turn."""
    if proven >> HIGH_ACE and not owned & 2:
        proven &= ~2
    if proven & 2 and not owned >> HIGH_ACE:
        proven &= ~(1 << HIGH_ACE)
    return proven


def takers_of(total: int) -> int:
    return ACES if total == HIGH_ACE else bits.unit(total) * 15


def unseen_cards(board: Board, seat: int) -> int:
    seen = board.hands[seat] | board.table | board.cards_in_builds(board.built)
    for side in range(board.rulebook.sides):
        seen |= board.piles[side]
    return board.rulebook.pack & ~seen
