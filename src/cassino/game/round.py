"""One pass through the pack."""

from collections.abc import Sequence
from dataclasses import replace

from cassino.game.cards import Cards, cards_in, mask_of
from cassino.game.dealing import Dealing, known_to
from cassino.game.effect import Effect, play_on
from cassino.game.engine.board import Board, Deals
from cassino.game.engine.rulebook import rulebook_of
from cassino.game.errors import IllegalMoveError
from cassino.game.legality import why_illegal
from cassino.game.moves import Move
from cassino.game.position import Position, builds_on, position_on
from cassino.game.rules import Rules
from cassino.game.view import Midway, Pile, View
from cassino.text import Message


class Round:
    def __init__(self, rules: Rules, dealer: int, dealing: Dealing, scores: Sequence[int] = ()) -> None:
        self.rules = rules
        self.dealer = dealer
        self.dealing = dealing
        self.scores_before = tuple(scores) or (0,) * rules.seats
        self.moves: list[Move] = []
        self.board = Board(rulebook_of(rules), (dealer + 1) % rules.seats, mask_of(dealing.table))
        self.deals_received = [0] * rules.seats
        self._deals = Deals()
        for deal, hands in enumerate(dealing.deals):
            for seat, hand in enumerate(hands):
                self._deals.put(deal, seat, mask_of(hand))
        for side in range(rules.sides):
            self.board.set_score(side, self.scores_before[side])
        self.opening_sweeps = self.board.take_opening() if dealing.table and not dealing.midway else 0
        if dealing.midway:
            self._set_up(dealing.midway)
        else:
            self._dealt(self.board.deal(self._deals))

    def _set_up(self, midway: Midway) -> None:
        board = self.board
        board.skip_to(midway.ply, -1 if midway.last_taker is None else midway.last_taker)
        for seat, hand in enumerate(self.dealing.deals[midway.deal]):
            board.set_hand(seat, mask_of(hand))
        for side, pile in enumerate(midway.piles):
            board.set_pile(side, mask_of(pile.cards), pile.sweeps)
        for build in midway.builds:
            board.set_build(build.total, mask_of(build.cards), build.multiple, mask_of(build.owners))
        self.deals_received = [midway.deal + 1] * self.rules.seats

    @classmethod
    def begun_for(cls, view: View) -> "Round":
        """The view's round before its first move, with no hand but that seat's."""
        dealing = known_to(view.seat, view.rules, view.opening, view.hands)
        return cls(view.rules, view.dealer, replace(dealing, midway=view.midway), view.scores)

    @classmethod
    def seen_in(cls, view: View) -> "Round":
        seen = cls.begun_for(view)
        for move in view.moves:
            seen.replay(move)
        return seen

    def __copy__(self) -> "Round":
        twin = object.__new__(Round)
        vars(twin).update(vars(self), moves=list(self.moves), deals_received=list(self.deals_received))
        twin.board = Board(self.board.rulebook, 0, 0)
        twin.board.copy_from(self.board)
        return twin

    def restarted(self) -> "Round":
        return Round(self.rules, self.dealer, self.dealing, self.scores_before)

    def before(self, step: int) -> "Round":
        """As it stood when `step` of its moves had been played."""
        earlier = self.restarted()
        for move in self.moves[:step]:
            earlier.replay(move)
        return earlier

    @property
    def over(self) -> bool:
        return self.board.over()

    @property
    def turn(self) -> int | None:
        return None if self.over else self.board.turn

    @property
    def mover(self) -> int:
        """The seat to play, in a round that is not over."""
        return self.board.turn

    @property
    def side_points(self) -> list[int]:
        """What each side has made sure of."""
        return [self.board.points(side) for side in range(self.rules.sides)]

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
            raise IllegalMoveError(Message("The round is over."))
        self.board.play(*move.packed)
        self._played(move)

    def replay_described(self, move: Move) -> Effect:
        effect = play_on(self.board, self.rules, move)
        self._played(move)
        return effect

    def _played(self, move: Move) -> None:
        self.moves.append(move)
        if not self.board.over() and (deal := self.board.deal(self._deals)) >= 0:
            self._dealt(deal)

    def _dealt(self, deal: int) -> None:
        if deal > 0 and self.rules.draw:
            self.deals_received[self.board.turn - 1] += 1
        elif deal >= 0:
            self.deals_received = [deal + 1] * self.rules.seats

    def hand_size(self, seat: int) -> int:
        seats = self.rules.seats
        played = len(range((seat - self.dealer - 1) % seats, self.board.ply, seats))
        return sum(self.rules.deal_sizes[: self.deals_received[seat]]) - played

    def unknown_in_hand(self, seat: int) -> int:
        """How many of a seat's cards nobody has written down."""
        return self.hand_size(seat) - self.board.hands[seat].bit_count()

    @property
    def loose_cards(self) -> int:
        return self.board.table.bit_count()

    def position(self) -> Position:
        """The position of the seat to play."""
        return position_on(self.board, self.rules, self.board.turn)

    def pile(self, side: int, *, with_leftovers: bool = True) -> Pile:
        cards = self.board.pile(side) if with_leftovers else self.board.piles[side]
        return Pile(cards_in(cards), self.board.sweeps[side])

    @property
    def last_taker(self) -> int | None:
        return self.board.last_taker if self.board.last_taker >= 0 else None

    @property
    def leftovers(self) -> Cards | None:
        """What lay on the table after the last card; None unless that was played."""
        return cards_in(self.board.table) if self.board.played_out() else None

    def view(self, seat: int) -> View:
        board, rules = self.board, self.rules
        collected = board.played_out() and board.last_taker >= 0
        return View(
            rules=rules,
            seat=seat,
            hand=cards_in(board.hands[seat]),
            table=() if collected else cards_in(board.table),
            builds=builds_on(board),
            dealer=self.dealer,
            turn=self.turn,
            scores=self.scores_before,
            opening=self.dealing.table,
            hands=tuple([hands[seat] for hands in self.dealing.deals[: self.deals_received[seat]]]),
            moves=tuple(self.moves),
            piles=tuple(map(self.pile, range(rules.sides))),
            hand_sizes=tuple(map(self.hand_size, range(rules.seats))),
            deals_left=self.deals_left,
            midway=self.dealing.midway,
            sweep_counts=board.sweep_counts(),
        )
