"""Hard's move for a seat, and one sentence that says why."""

from dataclasses import dataclass

from cassino.coach.hints.claims import Claim, reason
from cassino.coach.hints.reasons import reasons_for
from cassino.display.narration import AS_AN_ORDER, told
from cassino.game.effect import describe
from cassino.game.errors import CassinoError
from cassino.game.moves import Move
from cassino.game.position import cards_moved
from cassino.game.suggest import best_take
from cassino.game.view import View
from cassino.players.levels import HARD
from cassino.players.search.analysis import Analysis
from cassino.players.search.play_outs import Search
from cassino.text import Message


@dataclass(frozen=True)
class Hint:
    move: Move
    why: Message
    claims: list[Claim]
    """All that `why` asserts."""


def hint(view: View, seed: int, search: Search = HARD) -> Hint:
    if view.turn != view.seat:
        raise CassinoError(Message("There is a hint only when it is your turn."))
    move = search.choose(view, seed)
    rival = _tempting_take(view) or move
    return explain(view, move, search.analyse(view, seed, rival), rival)


def explain(view: View, move: Move, analysis: Analysis, rival: Move) -> Hint:
    claims = reasons_for(view, move, analysis, rival)
    order = told(describe(view, move), AS_AN_ORDER)
    return Hint(move, Message("{move}: {reason}", move=order, reason=reason(claims, view)), claims)


def _tempting_take(view: View) -> Move | None:
    """The take that wins the most at once: a player will wonder why any other move is better."""

    def haul(take: Move) -> tuple[int, int]:
        cards = cards_moved(view, take)
        return sum(map(view.rules.points, cards)), len(cards)

    return max(filter(None, (best_take(view, card) for card in view.hand)), key=haul, default=None)
