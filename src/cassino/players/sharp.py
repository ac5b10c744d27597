"""Sharp plays by plain instinct and works out the last deal, but may overlook a long sum or a build."""

from cassino.game.moves import Move
from cassino.game.view import View
from cassino.players.attention import Attention
from cassino.players.candidates import candidates
from cassino.players.chance import chance_for
from cassino.players.knowledge import Knowledge
from cassino.players.network.instinct import Instinct
from cassino.players.network.weights import network_for
from cassino.players.search.endgame import BUDGET, solve_last_deal

_ATTENTION = Attention(sums=(97, 75, 50), builds=88)


def choose(view: View, seed: int, last_deal: int = BUDGET) -> Move:
    moves = candidates(view)
    if len(moves) == 1:
        return moves[0]
    knowledge = Knowledge(view)
    if knowledge.is_complete():
        return solve_last_deal(view, knowledge, moves, last_deal).best
    instinct = Instinct(view.rules, network_for(view.rules))
    noticed = list(filter(_ATTENTION.this_turn(chance_for(view, seed)), moves))
    return max(noticed or moves, key=lambda move: instinct.plain_value_of(knowledge.board, *move.packed))
