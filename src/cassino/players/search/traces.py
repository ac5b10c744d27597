"""The search's play-outs with their moves kept, so that the coach can see where a move's value comes from."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from cassino.game.cards import Cards, cards_in, mask_of
from cassino.game.dealing import Dealing
from cassino.game.engine.board import Board, Deals
from cassino.game.engine.move_stack import MoveStack
from cassino.game.moves import Move, unpack
from cassino.game.round import Round
from cassino.game.view import View
from cassino.players.chance import chance_for
from cassino.players.knowledge import Knowledge
from cassino.players.network.instinct import Instinct
from cassino.players.network.weights import network_for
from cassino.players.search import worlds
from cassino.players.search.beliefs import Beliefs
from cassino.players.search.endgame import BUDGET
from cassino.players.search.solver import Solver
from cassino.players.search.values import POINT

_MOST_MOVES = 48
_MOST_SOLVED_MOVES = 256

Packed = tuple[int, int]


class Take(NamedTuple):
    ply: int
    """From 0, the move that is being tried."""
    seat: int
    card: int
    cards: int
    """The mask of all that goes to the pile."""
    sweep: bool


class Trace(NamedTuple):
    """One play-out, and the piles that it leaves."""

    packed: list[Packed]
    takes: list[Take]
    piles: list[int]
    """By side, as are the points for `sweeps`."""
    sweeps: list[int]
    leftovers: int
    """What the round's last take won besides, if the play-out got so far."""

    def move(self, ply: int) -> Move:
        return unpack(*self.packed[ply])


class World(NamedTuple):
    board: Board
    to_come: list[tuple[int, int, int]]
    """The deal, the seat and the mask of each hand that is still to be dealt."""

    def cards_of(self, seat: int) -> Cards:
        """What the seat holds, then what it will be dealt, in order."""
        hands = [self.board.hands[seat], *(hand for _, owner, hand in self.to_come if owner == seat)]
        return tuple(card for hand in hands for card in cards_in(hand))


class Tracer:
    """Plays moves out from a seat's view: by instinct in likely deals, or perfectly in a `solved` one."""

    def __init__(self, view: View, seed: int, *, solved: bool = False) -> None:
        self._view = view
        self._knowledge = Knowledge(view)
        self._chance = chance_for(view, seed)
        self._instinct = Instinct(view.rules, network_for(view.rules))
        self._beliefs = Beliefs(view, self._knowledge, self._instinct)
        self._play_outs = worlds.PlayOuts(self._knowledge, self._instinct, self._beliefs.tells)
        rulebook = self._knowledge.board.rulebook
        self._solver = Solver(rulebook, view.seat, BUDGET, True) if solved else None
        width = _MOST_SOLVED_MOVES if solved else _MOST_MOVES
        self._moves = MoveStack(width, 1, width // 8, True)
        self._board = Board(rulebook)
        rules = view.rules
        received = Round.seen_in(view).deals_received
        self._due = [
            (deal, seat, size)
            for deal, size in enumerate(rules.deal_sizes)
            for seat in range(rules.seats)
            if deal >= received[seat]
        ]
        self.unseen = cards_in(self._knowledge.unseen)
        self.all_known = self._knowledge.is_complete()

    def likely_worlds(self, count: int) -> list[World]:
        count = 1 if self.all_known else count
        return list(map(self._world_from, self._beliefs.worlds(count, 2 * count, self._chance)))

    def _world_from(self, guess: worlds.World) -> World:
        board = Board(self._board.rulebook)
        board.copy_from(self._knowledge.board)
        for seat, hand in enumerate(guess.hands):
            board.set_hand(seat, hand)
        return World(board, self._dealt_on(board))

    def world_of(self, dealing: Dealing) -> World:
        real = Round(self._view.rules, self._view.dealer, dealing, self._view.scores)
        for move in self._view.moves:
            real.replay(move)
        return World(
            real.board, [(deal, seat, mask_of(dealing.deals[deal][seat])) for deal, seat, _ in self._due]
        )

    def _dealt_on(self, board: Board) -> list[tuple[int, int, int]]:
        stock = self._knowledge.unseen & ~sum(board.hands)
        to_come = []
        for deal, seat, size in self._due:
            before = stock
            for _ in range(size):
                stock &= ~self._chance.card_from(stock)
            to_come.append((deal, seat, before & ~stock))
        return to_come

    def by_instinct(self, moves: Sequence[Move]) -> list[Move]:
        """The most promising first."""
        self._instinct.tells.copy_from(self._beliefs.tells)
        return sorted(moves, key=lambda move: -self._instinct.value_of(self._knowledge.board, *move.packed))

    def value(self, move: Move, deals: Sequence[World]) -> float:
        """In points, as the search would have it."""
        guesses = (worlds.World(deal.board, number << 30) for number, deal in enumerate(deals))
        return fmean(self._play_outs.value(guess, *move.packed) for guess in guesses) / POINT

    def trace(self, world: World, move: Move) -> Trace:
        """To the deal's end and one turn more each, which shows what the table was left open to."""
        board, deals, sides = self._board, Deals(), self._view.rules.sides
        board.copy_from(world.board)
        self._instinct.tells.copy_from(self._beliefs.tells)
        for hand in world.to_come:
            deals.put(*hand)
        packed: list[Packed] = []
        takes = []
        for ply in range(sum(self._view.hand_sizes) + self._view.rules.seats):
            head, loose = self._choice(board) if ply else move.packed
            seat, sweep = board.turn, board.is_sweep(head, loose)
            hand_before, pile_before = board.hands[seat], board.piles[seat % sides]
            if seat != self._view.seat:
                self._instinct.note(board, head, loose)
            board.play(head, loose)
            packed.append((head, loose))
            if won := board.piles[seat % sides] & ~pile_before:
                takes.append(Take(ply, seat, (won & hand_before).bit_length() - 1, won, sweep))
            if board.over():
                break
            board.deal(deals)
        leftovers = board.table if board.played_out() and board.last_taker >= 0 else 0
        piles = [board.pile(side) for side in range(sides)]
        return Trace(packed, takes, piles, [board.sweep_points(side) for side in range(sides)], leftovers)

    def _choice(self, board: Board) -> Packed:
        stack, instinct = self._moves, self._instinct
        value_of = instinct.value_of if board.turn == self._view.seat else instinct.plain_value_of
        stack.size = 0
        stack.generate(board)
        moves: list[Packed] = [stack.move(index) for index in range(stack.size)]
        if self._solver and len(moves) > 1:
            left, sign = sum(board.hands).bit_count(), 1 if board.turn == self._view.seat else -1
            self._solver.budget = self._solver.work + BUDGET
            values = [sign * self._solver.value_of(board, *move, left) for move in moves]
            best = max(values)
            moves = [move for move, value in zip(moves, values, strict=True) if value == best]
        return max(moves, key=lambda move: value_of(board, *move)) if len(moves) > 1 else moves[0]
