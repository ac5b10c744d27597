"""Play by the network alone: each move is worth what the board after it looks worth to its player."""

from cassino.game.engine.board import Board
from cassino.game.engine.move_stack import MoveStack
from cassino.game.engine.packed_moves import KIND_BITS, TRAIL
from cassino.game.engine.rulebook import rulebook_of
from cassino.game.rules import Rules
from cassino.players.network.features import Features
from cassino.players.network.habits import habits_in
from cassino.players.network.layers import Network
from cassino.players.network.plain_features import PlainFeatures
from cassino.players.network.tells import Tells
from cassino.players.search import evaluation

WIDTH = 48


class Instinct:
    """Values are the round's final lead, in thousandths of a point. `work` counts boards valued.

    A board is valued in the light of `tells`, the moves that led to it. `play` keeps the two in step.
    """

    def __init__(self, rules: Rules, network: Network) -> None:
        self.network = network
        if rules.builds:
            self.building = Features(rules)
        else:
            self.plain = PlainFeatures(rules)
        self.features = self.building if rules.builds else self.plain
        habits = habits_in(rules)
        self.eagerness, self.horizon = habits.eagerness, habits.horizon
        self.tells = Tells()
        self.no_tells = Tells()
        self.moves = MoveStack(WIDTH, 1, 6, True)
        self.values = [0] * 48
        self.after = Board(rulebook_of(rules))
        self.work = 0

    def value(self, board: Board, seat: int) -> int:
        self.work += 1
        banked = evaluation.lead(board, seat % board.rulebook.sides, False)
        if board.over():
            return banked
        return banked + self.look(board, seat) * self.network.points_to_come(self.features)

    def look(self, board: Board, seat: int) -> int:
        """Read the features. Returns -1 if they are the other seat's, and otherwise 1.

        Between deals two seats know the same, so the network learns only how the dealer sees it.
        """
        mirrored = board.rulebook.seats == 2 and seat == board.turn and not board.hands[seat]
        if board.rulebook.builds:
            self.building.read(board, 1 - seat if mirrored else seat, self.tells)
        else:
            self.plain.read(board, 1 - seat if mirrored else seat, self.tells)
        return -1 if mirrored else 1

    def play(self, board: Board, head: int, loose: int) -> None:
        self.note(board, head, loose)
        board.play(head, loose)

    def note(self, board: Board, head: int, loose: int) -> None:
        if board.rulebook.builds:
            self.tells.note(board, head, loose, self.building.prospects)
        else:
            self.plain.note(self.tells, board, head, loose)

    def value_of(self, board: Board, head: int, loose: int) -> int:
        self.after.copy_from(board)
        self.after.play(head, loose)
        return self.value(self.after, board.turn)

    def plain_value_of(self, board: Board, head: int, loose: int) -> int:
        """As a good but ordinary player sees it, who reads no tells and would sooner act than trail."""
        tells, self.tells = self.tells, self.no_tells
        value = self.value_of(board, head, loose)
        self.tells = tells
        return value if head & KIND_BITS == TRAIL else value + self.eagerness

    def list_moves(self, board: Board) -> int:
        self.moves.size = 0
        self.moves.generate(board)
        return self.moves.size

    def weigh_moves(self, board: Board, plainly: bool) -> int:
        """Fill `values` for the moves just listed, and return the place of the best."""
        best = 0
        for index in range(self.moves.size):
            head, loose = self.moves.heads[index], self.moves.looses[index]
            self.values[index] = (
                self.plain_value_of(board, head, loose) if plainly else self.value_of(board, head, loose)
            )
            if self.values[index] > self.values[best]:
                best = index
        return best
