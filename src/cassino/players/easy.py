"""The two lowest levels grab what they notice, overlook long sums, and ignore the reply."""

from collections.abc import Callable
from dataclasses import dataclass

from cassino.game.moves import Move
from cassino.game.position import build_of, cards_moved
from cassino.game.view import View
from cassino.players.attention import Attention
from cassino.players.candidates import some_moves
from cassino.players.chance import chance_for
from cassino.players.worth import move_worth

_MOST_SEEN = 48


@dataclass(frozen=True)
class Grabber:
    attention: Attention
    appeal: Callable[[View, Move], int]

    def choose(self, view: View, seed: int) -> Move:
        chance = chance_for(view, seed)
        noticed = self.attention.this_turn(chance)
        moves, _ = some_moves(view, _MOST_SEEN)
        return max(moves, key=lambda move: (noticed(move), self.appeal(view, move) + chance.below(12)))


def by_count(view: View, move: Move) -> int:
    """More cards are better, whichever they are. It keeps its high cards, if they can take several sets."""
    if move.kind == "trail":
        return 0 if view.rules.must_take else -20 * (move.card // 4)
    return 20 * len(cards_moved(view, move))


def by_worth(view: View, move: Move) -> int:
    worth = move_worth(view, move)
    if move.kind == "trail":
        return -worth
    if move.kind == "take":
        return worth
    joined = build_of(view, move.total)
    own_side = view.rules.side_of(view.seat)
    feeds_other = joined and any(view.rules.side_of(owner) != own_side for owner in joined.owners)
    return -200 if feeds_other else worth
