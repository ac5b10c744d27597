"""The moves that a computer player weighs."""

from cassino.game.move_stack import MoveStack
from cassino.game.moves import Move, unpack
from cassino.game.position import Position, board_of
from cassino.game.suggest import best_take

_MOST = 192


def candidates(position: Position) -> list[Move]:
    """Every move that differs in more than suit; on a crowded table, some of them and each best take."""
    stack = MoveStack(_MOST, 1, _MOST // 8, True)
    stack.generate(board_of(position))
    moves = [unpack(*stack.move(index)) for index in range(stack.size)]
    if stack.cut:
        moves += filter(None, (best_take(position, card) for card in position.hand))
    return list(dict.fromkeys(moves))
