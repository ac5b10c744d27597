"""Simple players that strength is measured against. A test pins their moves, to keep figures comparable."""

from cassino.game.errors import TooManyMovesError
from cassino.game.moves import Move
from cassino.game.round import Round
from cassino.game.view import View
from cassino.players.candidates import candidates
from cassino.players.chance import Chance, chance_for
from cassino.players.greedy import greedy as greedy
from cassino.players.search.sampler import Sampler

_AMPLE_BUDGET = 1_000_000  # For each sample. Only crowded tables and four full hands come near it.


def random(view: View, seed: int) -> Move:
    try:
        moves = view.legal_moves()
    except TooManyMovesError:
        moves = candidates(view)
    return moves[chance_for(view, seed).below(len(moves))]


def sampler(samples: int) -> Sampler:
    return Sampler(samples, budget=samples * _AMPLE_BUDGET)


def bluffer(view: View, seed: int) -> Move:
    """Sampler 40, but on a third of its turns with cards to spare it hides its takes."""
    moves = candidates(view)
    if len(view.hand) > 1 and Chance((seed, len(view.moves))).below(3) == 0:
        moves = [move for move in moves if move.kind != "take"] or moves
    return sampler(40).best_over(view, sampler(40).imagine(view, seed), moves)


def peek(played: Round) -> Move:
    """The sampler with every hand face up. It is handed the round itself, which no level ever is."""
    view = played.view(played.board.turn)
    return sampler(1).best_over(view, [played.board], candidates(view))
