"""The best few moves from a view, each with its value and its reason."""

from typing import NamedTuple

from cassino.coach.hints.claims import reason
from cassino.coach.hints.comparing import Comparison
from cassino.coach.reviews.judging import SEED, THRESHOLDS, judge
from cassino.game.moves import Move
from cassino.game.view import View
from cassino.players.levels import HARD
from cassino.players.search.play_outs import Search
from cassino.text import Capitalised, Message


class RankedMove(NamedTuple):
    move: Move
    value: float
    """The round's expected lead after it."""
    why: Message
    """What the best move does, or why it beats this one."""


class Advice(NamedTuple):
    moves: list[RankedMove]
    """The best first."""
    exact: bool


def advise(view: View, search: Search = HARD) -> Advice:
    verdict = judge(view, search.choose(view, SEED), search)
    best = verdict.best

    def why(move: Move, loss: float) -> Message:
        if move == best:
            return verdict.why
        if loss < THRESHOLDS["good"] * verdict.unit:
            return Message("This is as good as the first move.")
        claims = Comparison(view, move, best, loss, search, SEED, solved=verdict.exact).claims
        return Capitalised(reason(claims, view))

    ranked = sorted(verdict.alternatives, key=lambda each: each.move != best)
    return Advice([RankedMove(move, value, why(move, loss)) for move, value, loss in ranked], verdict.exact)
