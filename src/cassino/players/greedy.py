"""The player that grabs what it can. A test pins its moves, since strength is measured against it."""

from cassino.game.moves import Move
from cassino.game.position import Position
from cassino.game.view import View
from cassino.players.candidates import candidates
from cassino.players.worth import move_worth


def greedy_moves(position: Position) -> list[Move]:
    """The takes worth most, or else the cards worth least as trails."""
    gains = {
        move: move_worth(position, move) * (1 if move.kind == "take" else -1)
        for move in candidates(position)
        if move.kind in ("take", "trail")
    }
    most = max(gains.values())
    return [move for move, gain in gains.items() if gain == most]


def greedy(view: View, seed: int) -> Move:
    return greedy_moves(view)[0]
