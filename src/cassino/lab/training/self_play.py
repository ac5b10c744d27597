"""Instinct plays itself, and each board that it meets gets a better value to learn: a TD(λ) return."""

from array import array

from cassino.game.engine.board import Board
from cassino.game.rules import Rules
from cassino.game.sums.shapes import zeros
from cassino.lab.bench.random_play import RandomDealer
from cassino.players.chance import Chance
from cassino.players.network.features import MOST_ACTIVE
from cassino.players.network.instinct import Instinct
from cassino.players.network.layers import Network
from cassino.players.search import evaluation
from cassino.players.search.solver import Solver

LAMBDA_64THS = 38
EXPLORING_PERCENT = 4
WOBBLE = 160  # Near ties are broken at random, so that both moves get tried.
MOST_A_ROUND = 80


class Examples:
    """Boards as rows of a sparse matrix, each with the points to come that the network should give it."""

    def __init__(self, rounds: int) -> None:
        self.features = array("i", bytes(4 * rounds * MOST_A_ROUND * MOST_ACTIVE))
        self.starts = zeros(rounds * MOST_A_ROUND + 1)
        self.targets = zeros(rounds * MOST_A_ROUND)
        self.size = 0


class SelfPlay:
    def __init__(self, rules: Rules, network: Network, chance: Chance, examples: Examples) -> None:
        self.chance = chance
        self.examples = examples
        self.dealer = RandomDealer(rules, chance)
        self.instinct = Instinct(rules, network)
        self.solver = Solver(self.dealer.board.rulebook, 0, 200_000, False)
        # For each example of this deal: its seat, the best value on offer, and whether it strayed.
        self.seats = [0] * 32
        self.best_before = [0] * 32
        self.strayed = [False] * 32
        self.returns = [0] * 4
        self.first = 0

    def play_rounds(self, rounds: int) -> None:
        for _ in range(rounds):
            self.dealer.start_round()
            while self._play_deal(self.dealer.board):
                pass

    def _play_deal(self, board: Board) -> bool:
        """Returns whether the round goes on. Returns are cut at each deal's end, where no hand adds noise."""
        self.first = self.examples.size
        for seat in range(board.rulebook.seats if board.ply else 0):
            self._record(board, seat, 0, False)
        board.deal(self.dealer.deals)
        if board.rulebook.seats == 2 and board.rulebook.plays - board.ply <= 8:
            self.solver.budget = self.solver.work + 200_000
            self.returns[0] = self.solver.solve(board)
            self.returns[1] = -self.returns[0]
            if self.solver.exhausted():
                self.examples.size = self.first
            self._credit()
            return False
        while board.hands[board.turn]:
            self._move(board)
        for seat in range(board.rulebook.seats):
            self.returns[seat] = self.instinct.value(board, seat)
        self._credit()
        return not board.over()

    def _move(self, board: Board) -> None:
        instinct = self.instinct
        count = instinct.list_moves(board)
        best = pick = instinct.weigh_moves(board)
        best_value = instinct.values[best]
        wobbled = best_value + self.chance.below(WOBBLE)
        for index in range(count):
            value = instinct.values[index] + self.chance.below(WOBBLE)
            if index != best and value > wobbled:
                pick, wobbled = index, value
        if self.chance.below(100) < EXPLORING_PERCENT:
            pick = self.chance.below(count)
        seat = board.turn
        board.play(instinct.moves.heads[pick], instinct.moves.looses[pick])
        if board.hands[board.turn]:  # The deal's last board is the next deal's first example.
            self._record(board, seat, best_value, pick != best)

    def _record(self, board: Board, seat: int, best_before: int, strayed: bool) -> None:
        examples, features = self.examples, self.instinct.features
        features.read(board, seat)
        start = examples.starts[examples.size]
        for index in range(features.size):
            examples.features[start + index] = features.active[index]
        examples.targets[examples.size] = -evaluation.lead(board, seat % board.rulebook.sides, False)
        self.seats[examples.size - self.first] = seat
        self.best_before[examples.size - self.first] = best_before
        self.strayed[examples.size - self.first] = strayed
        examples.size += 1
        examples.starts[examples.size] = start + features.size

    def _credit(self) -> None:
        for index in range(self.examples.size - self.first - 1, -1, -1):
            seat = self.seats[index]
            self.examples.targets[self.first + index] += self.returns[seat]
            carried = (
                0 if self.strayed[index] else (self.returns[seat] - self.best_before[index]) * LAMBDA_64THS
            )
            self.returns[seat] = self.best_before[index] + (carried >> 6)
