"""Play by the network alone: each move is worth what the board after it looks worth to its player."""

from cassino.game.engine.board import Board
from cassino.game.engine.move_stack import MoveStack
from cassino.game.engine.rulebook import rulebook_of
from cassino.game.rules import Rules
from cassino.players.network.features import Features
from cassino.players.network.layers import Network
from cassino.players.search import evaluation

WIDTH = 48


class Instinct:
    """Values are the round's final lead, in thousandths of a point. `work` counts boards valued."""

    def __init__(self, rules: Rules, network: Network) -> None:
        self.network = network
        self.features = Features(rules)
        self.moves = MoveStack(WIDTH, 1, 6, True)
        self.values = [0] * 48
        self.after = Board(rulebook_of(rules))
        self.playout = Board(rulebook_of(rules))
        self.work = 0

    def value(self, board: Board, seat: int) -> int:
        self.work += 1
        banked = evaluation.lead(board, seat % board.rulebook.sides, False)
        if board.over():
            return banked
        self.features.read(board, seat)
        return banked + self.network.points_to_come(self.features)

    def value_of(self, board: Board, head: int, loose: int) -> int:
        self.after.copy_from(board)
        self.after.play(head, loose)
        return self.value(self.after, board.turn)

    def list_moves(self, board: Board) -> int:
        self.moves.size = 0
        self.moves.generate(board)
        return self.moves.size

    def weigh_moves(self, board: Board) -> int:
        """Fill `values` for the moves just listed, and return the place of the best."""
        best = 0
        for index in range(self.moves.size):
            self.values[index] = self.value_of(board, self.moves.heads[index], self.moves.looses[index])
            if self.values[index] > self.values[best]:
                best = index
        return best

    def play_out(self, world: Board, head: int, loose: int) -> int:
        """The value of a move when every seat, seeing only its own hand, then plays the deal by instinct."""
        board = self.playout
        board.copy_from(world)
        board.play(head, loose)
        while board.hands[board.turn] and not board.over() and self.list_moves(board):
            best = self.weigh_moves(board) if self.moves.size > 1 else 0
            board.play(self.moves.heads[best], self.moves.looses[best])
        # The match's outcome is scaled down to a few points, so that one lucky sample can't outvote the rest.
        return self.value(board, world.turn) + (
            evaluation.match_bonus(board, world.turn % board.rulebook.sides) >> 6
        )
