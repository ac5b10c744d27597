"""The moves that a computer player weighs."""

from cassino.game.engine.move_stack import MoveStack
from cassino.game.moves import Move, unpack
from cassino.game.position import Position, board_of
from cassino.game.suggest import best_take
from cassino.players.search.solver import WIDTH


def candidates(position: Position) -> list[Move]:
    """Every move that differs in more than suit; on a crowded table, some of them and each best take."""
    moves, cut = some_moves(position, WIDTH)
    if cut:
        moves += filter(None, (best_take(position, card) for card in position.hand))
    return list(dict.fromkeys(moves))


def some_moves(position: Position, most: int) -> tuple[list[Move], bool]:
    """Up to `most` moves that differ in more than suit, and whether any were left out."""
    stack = MoveStack(most, 1, most // 8, True)
    stack.generate(board_of(position))
    return [unpack(*stack.move(index)) for index in range(stack.size)], stack.cut
