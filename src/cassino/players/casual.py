"""Casual thinks of the reply as medium does, but forgets the cards that have gone and misses long sums."""

from cassino.game.engine.board import Board
from cassino.game.moves import Move
from cassino.game.view import View
from cassino.players.attention import Attention
from cassino.players.candidates import candidates
from cassino.players.chance import chance_for
from cassino.players.knowledge import Knowledge
from cassino.players.search.sampler import Sampler

_ATTENTION = Attention(sums=(92, 65, 40), builds=80)
_SAMPLER = Sampler(samples=4, budget=75_000, depth=2)


def choose(view: View, seed: int) -> Move:
    chance = chance_for(view, seed)
    moves = candidates(view)
    noticed = list(filter(_ATTENTION.this_turn(chance), moves))
    knowledge = Knowledge(view)
    # Forgetting a primiera on every turn would leave it no better than easy.
    if not view.rules.prime or chance.below(2):
        knowledge.forget_piles()
    boards = [Board(knowledge.board.rulebook) for _ in range(_SAMPLER.samples)]
    for board in boards:
        knowledge.imagine(board, chance)
    return _SAMPLER.best_over(view, boards, noticed or moves)
