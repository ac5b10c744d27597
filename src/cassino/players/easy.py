"""Easy plays like a beginner: it grabs what it notices, overlooks long sums, and ignores the reply."""

from cassino.game.moves import Move
from cassino.game.position import build_of
from cassino.game.view import View
from cassino.players.candidates import some_moves
from cassino.players.chance import chance_for
from cassino.players.worth import move_worth

# Of a hundred turns, on how many it is sharp enough to see a sum of this many table cards, and a build.
_SEES_SUM_OF = (100, 100, 62, 30, 12)
_SEES_BUILDS = 45
_MOST_SEEN = 48


def choose(view: View, seed: int) -> Move:
    chance = chance_for(view, seed)
    dullness = chance.below(100)
    thinks_of_building = chance.below(100) < _SEES_BUILDS

    def noticed(move: Move) -> bool:
        summed = sum(card.rank != move.card.rank for card in move.loose)
        return dullness < _SEES_SUM_OF[min(summed, 4)] and (thinks_of_building or not move.total)

    moves, _ = some_moves(view, _MOST_SEEN)
    return max(moves, key=lambda move: (noticed(move), _appeal(view, move) + chance.below(12)))


def _appeal(view: View, move: Move) -> int:
    worth = move_worth(view, move)
    if move.kind == "trail":
        return -worth
    if move.kind == "take":
        return worth
    joined = build_of(view, move.total)
    own_side = view.rules.side_of(view.seat)
    feeds_other = joined and any(view.rules.side_of(owner) != own_side for owner in joined.owners)
    return -200 if feeds_other else worth
