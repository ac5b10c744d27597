"""Instinct plays itself, and each board that it meets gets a better value to learn: a TD(λ) return."""

from array import array

from cassino.game.engine.board import Board
from cassino.game.rules import Rules
from cassino.game.sums.shapes import zeros
from cassino.lab.bench.random_play import RandomDealer
from cassino.players.chance import Chance
from cassino.players.network.habits import habits_in
from cassino.players.network.instinct import Instinct
from cassino.players.network.layers import Network
from cassino.players.network.tables import MOST_ACTIVE
from cassino.players.search import evaluation
from cassino.players.search.solver import Solver

LAMBDA_64THS = 32
EXPLORING_PERCENT = 3
MOST_A_ROUND = 80
SOLVED_MOVES = 8
SOLVER_BUDGET = 100_000


class Examples:
    """Boards as rows of a sparse matrix, each with the points to come that the network should give it."""

    def __init__(self, rounds: int) -> None:
        self.features = array("h", bytes(2 * rounds * MOST_A_ROUND * MOST_ACTIVE))
        self.starts = zeros(rounds * MOST_A_ROUND + 1)
        self.phases = zeros(rounds * MOST_A_ROUND)
        self.targets = zeros(rounds * MOST_A_ROUND)
        self.size = 0


class SelfPlay:
    def __init__(self, rules: Rules, network: Network, chance: Chance, examples: Examples) -> None:
        self.chance = chance
        self.examples = examples
        self.dealer = RandomDealer(rules, chance)
        self.instinct = self.frozen = Instinct(rules, network)
        self.frozen_seat = -1
        self.solver = Solver(self.dealer.board.rulebook, 0, 0, False)
        # For each example of this deal: its seat, whether it is seen from the other side, the best value
        # on offer, and whether it strayed.
        self.seats = [0] * 64
        self.signs = [0] * 64
        self.best_before = [0] * 64
        self.strayed = [False] * 64
        self.returns = [0] * 4
        self.first = 0
        self.swapped = Board(self.dealer.board.rulebook)
        self.best = self.outlook = 0
        self.gave_up = False
        # Near ties are broken at random, so that both moves get tried.
        self.wobble = 1440 // habits_in(rules).keenness
        self.solved_moves = SOLVED_MOVES if rules.draw else min(SOLVED_MOVES, 2 * min(rules.deal_sizes))
        self.sweeps_stop_at = rules.family.sweeping.stop_at or 0

    def face(self, frozen: Instinct) -> None:
        """Give one seat after another to a player that neither learns nor explores."""
        self.frozen = frozen
        self.frozen.tells = self.instinct.tells

    def play_rounds(self, rounds: int) -> None:
        for number in range(rounds):
            self.frozen_seat = (
                -1 if self.frozen is self.instinct else number % self.dealer.board.rulebook.seats
            )
            self.dealer.start_round()
            self.dealer.board.set_score(0, self.sweeps_stop_at if number % 3 == 2 else 0)
            for seat in range(4):
                self.instinct.tells.forget(seat)
            while self._play_deal(self.dealer.board):
                pass

    def _play_deal(self, board: Board) -> bool:
        """Returns whether the round goes on. Returns are cut at each deal's end, where no hand adds noise."""
        self.first = self.examples.size
        two_seats, later_deal = board.rulebook.seats == 2, board.ply > 0
        if later_deal:  # Two seats know the same between deals, so one example serves both.
            for seat in range(1 if two_seats else board.rulebook.seats):
                self._record(board, seat, 0, False)
        board.deal(self.dealer.deals)
        if_swapped = 0
        if two_seats and later_deal:
            self.swapped.copy_from(board)
            self.swapped.hands[0], self.swapped.hands[1] = board.hands[1], board.hands[0]
            if_swapped = self._outlook(self.swapped)
        opening = self.outlook = self._outlook(board)
        while board.hands[board.turn] and not self._is_solved(board):
            self._move(board)
            if board.rulebook.draw:
                board.deal(self.dealer.deals)
            if board.hands[board.turn]:
                self.outlook = self._outlook(board)
        solved = self._is_solved(board) and board.hands[board.turn] != 0
        for seat in range(board.rulebook.seats):
            self.returns[seat] = (1 - 2 * seat) * self.outlook if solved else self.instinct.value(board, seat)
        self._credit()
        if two_seats and later_deal:
            # What the leader gains by having this hand and not the other averages zero, so it is only noise.
            self.examples.targets[self.first] -= self.signs[0] * ((opening - if_swapped) >> 1)
        if solved and self.gave_up:
            self.examples.size = self.first
        self.gave_up = False
        return not (solved or board.over())

    def _is_solved(self, board: Board) -> bool:
        return board.rulebook.seats == 2 and board.rulebook.plays - board.ply == self.solved_moves

    def _outlook(self, board: Board) -> int:
        """The value of the board to the seat to play. Unless it is solved, instinct weighs its moves."""
        if not self._is_solved(board):
            instinct = self.frozen if board.turn == self.frozen_seat else self.instinct
            instinct.list_moves(board)
            self.best = instinct.weigh_moves(board, False)
            return instinct.values[self.best]
        self.solver.budget = self.solver.work + SOLVER_BUDGET
        value = self.solver.solve(board)
        self.gave_up |= self.solver.exhausted()
        return value

    def _move(self, board: Board) -> None:
        if board.turn == self.frozen_seat:
            self.frozen.play(board, self.frozen.moves.heads[self.best], self.frozen.moves.looses[self.best])
            return
        instinct = self.instinct
        count = instinct.moves.size
        best = pick = self.best
        wobbled = self.outlook + self.chance.below(self.wobble)
        for index in range(count):
            if index != best and instinct.values[index] + self.wobble > wobbled:
                value = instinct.values[index] + self.chance.below(self.wobble)
                if value > wobbled:
                    pick, wobbled = index, value
        if self.chance.below(100) < EXPLORING_PERCENT:
            pick = self.chance.below(count)
        seat = board.turn
        instinct.play(board, instinct.moves.heads[pick], instinct.moves.looses[pick])
        if board.hands[board.turn]:  # The deal's last board is the next deal's first example.
            self._record(board, seat, self.outlook, pick != best)

    def _record(self, board: Board, seat: int, best_before: int, strayed: bool) -> None:
        examples, features = self.examples, self.instinct.features
        place = examples.size - self.first
        self.signs[place] = self.instinct.look(board, seat)
        self.seats[place] = seat
        self.best_before[place] = best_before
        self.strayed[place] = strayed
        start = examples.starts[examples.size]
        for index in range(features.size):
            examples.features[start + index] = features.active[index]
        examples.phases[examples.size] = features.phase
        examples.targets[examples.size] = -evaluation.lead(board, seat % board.rulebook.sides, False)
        examples.size += 1
        examples.starts[examples.size] = start + features.size

    def _credit(self) -> None:
        targets = self.examples.targets
        for place in range(self.examples.size - self.first - 1, -1, -1):
            seat = self.seats[place]
            targets[self.first + place] += self.returns[seat]
            targets[self.first + place] *= self.signs[place]
            carried = (
                0 if self.strayed[place] else (self.returns[seat] - self.best_before[place]) * LAMBDA_64THS
            )
            self.returns[seat] = self.best_before[place] + (carried >> 6)
