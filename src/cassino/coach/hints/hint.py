"""Hard's move for a seat, and one sentence that says why."""

from dataclasses import dataclass

from cassino.coach.hints.claims import Claim, reason
from cassino.coach.hints.comparing import Comparison
from cassino.coach.hints.contrasts.contrast import SpreadThin
from cassino.coach.hints.reasons import reasons_for
from cassino.coach.units import unit_of
from cassino.display.narration import AS_AN_ORDER, told
from cassino.game.effect import describe
from cassino.game.errors import CassinoError
from cassino.game.moves import Move
from cassino.game.position import cards_moved
from cassino.game.suggest import best_take
from cassino.game.view import View
from cassino.players.greedy import greedy
from cassino.players.levels import HARD
from cassino.players.search.analysis import Analysis
from cassino.players.search.play_outs import Search
from cassino.players.search.values import outlook_of
from cassino.text import Message

_WORTH_SAYING = 0.2  # In units. A smaller edge may be the search's noise.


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
    rival = _tempting_take(view) or greedy(view, seed)
    analysis = search.analyse(view, seed, rival)
    edge = _edge(view, analysis, move, rival)
    if edge >= _WORTH_SAYING * unit_of(view.rules):
        compared = Comparison(view, rival, move, edge, search, seed, solved=analysis.exact)
        if not isinstance(compared.claim, SpreadThin):
            return _advice(view, move, compared.claims)
    return explain(view, move, analysis, rival)


def explain(view: View, move: Move, analysis: Analysis, rival: Move) -> Hint:
    """What is true of the move itself, for when no rival is clearly worse."""
    return _advice(view, move, reasons_for(view, move, analysis, rival))


def _edge(view: View, analysis: Analysis, move: Move, rival: Move) -> float:
    if move not in analysis.values:
        return 0
    own, other = (outlook_of(view.rules, analysis.values[each]).lead for each in (move, rival))
    return own - other


def _advice(view: View, move: Move, claims: list[Claim]) -> Hint:
    order = told(describe(view, move), AS_AN_ORDER)
    return Hint(
        move, Message("{move}: {reason}", move=order, reason=reason(claims, view, advising=True)), claims
    )


def _tempting_take(view: View) -> Move | None:
    """The take that wins the most at once: a player will wonder why any other move is better."""

    def haul(take: Move) -> tuple[int, int]:
        cards = cards_moved(view, take)
        return sum(map(view.rules.points, cards)), len(cards)

    return max(filter(None, (best_take(view, card) for card in view.hand)), key=haul, default=None)
