"""One pass through the pack."""

from collections.abc import Sequence

from cassino.game.board import Board, Deals
from cassino.game.cards import cards_in, mask_of
from cassino.game.dealing import Dealing
from cassino.game.errors import IllegalMoveError
from cassino.game.legality import why_illegal
from cassino.game.moves import Move
from cassino.game.position import Position, builds_on
from cassino.game.rules import Rules
from cassino.game.terms import terms_of
from cassino.game.view import Pile, View


class Round:
    def __init__(self, rules: Rules, dealer: int, dealing: Dealing, scores: Sequence[int] = ()) -> None:
        self.rules = rules
        self.dealer = dealer
        self.dealing = dealing
        self.scores_before = tuple(scores) or (0,) * rules.seats
        self.moves: list[Move] = []
        self.board = Board(terms_of(rules), (dealer + 1) % rules.seats, mask_of(dealing.table))
        self.deals_received = [0] * rules.seats
        self._deals = Deals()
        for deal, hands in enumerate(dealing.deals):
            for seat, hand in enumerate(hands):
                self._deals.put(deal, seat, mask_of(hand))
        for side in range(rules.sides):
            self.board.set_score(side, self.scores_before[side])
        self._deal()

    def restarted(self) -> "Round":
        return Round(self.rules, self.dealer, self.dealing, self.scores_before)

    @property
    def over(self) -> bool:
        return self.board.over()

    @property
    def turn(self) -> int | None:
        return None if self.over else self.board.turn

    @property
    def points(self) -> tuple[int, ...]:
        """By seat; partners show the same."""
        return tuple(self.board.points(self.rules.side_of(seat)) for seat in range(self.rules.seats))

    @property
    def deals_left(self) -> int:
        return len(self.rules.deal_sizes) - min(self.deals_received)

    def play(self, move: Move) -> None:
        if not self.over and (reason := why_illegal(self.position(), move)):
            raise IllegalMoveError(reason)
        self.replay(move)

    def replay(self, move: Move) -> None:
        """Make a move that was checked when it was first played."""
        if self.board.over():
            raise IllegalMoveError("The round is over.")
        self.board.play(*move.packed)
        self.moves.append(move)
        if not self.board.over():
            self._deal()

    def _deal(self) -> None:
        deal = self.board.deal(self._deals)
        if deal > 0 and self.rules.draw:
            self.deals_received[self.board.turn - 1] += 1
        elif deal >= 0:
            self.deals_received = [deal + 1] * self.rules.seats

    def hand_size(self, seat: int) -> int:
        seats = self.rules.seats
        played = len(range((seat - self.dealer - 1) % seats, len(self.moves), seats))
        return sum(self.rules.deal_sizes[: self.deals_received[seat]]) - played

    def position(self) -> Position:
        """The position of the seat to play."""
        board = self.board
        hand = cards_in(board.hands[board.turn])
        return Position(self.rules, board.turn, hand, cards_in(board.table), builds_on(board))

    def view(self, seat: int) -> View:
        board = self.board
        collected = board.played_out() and board.last_taker >= 0
        return View(
            rules=self.rules,
            seat=seat,
            hand=cards_in(board.hands[seat]),
            table=() if collected else cards_in(board.table),
            builds=builds_on(board),
            dealer=self.dealer,
            turn=self.turn,
            scores=self.scores_before,
            opening=self.dealing.table,
            hands=tuple(hands[seat] for hands in self.dealing.deals[: self.deals_received[seat]]),
            moves=tuple(self.moves),
            piles=tuple(
                Pile(cards_in(board.pile(side)), board.sweeps[side]) for side in range(self.rules.sides)
            ),
            hand_sizes=tuple(map(self.hand_size, range(self.rules.seats))),
            deals_left=self.deals_left,
        )
