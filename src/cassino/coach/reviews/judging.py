"""Judge one move, on nothing but what its player could see."""

from dataclasses import dataclass, replace
from math import exp
from typing import Literal

from cassino.coach.hints.claims import Claim
from cassino.coach.hints.reasons import reasons_for
from cassino.game.moves import Move
from cassino.game.view import View
from cassino.players.candidates import candidates
from cassino.players.knowledge import Knowledge
from cassino.players.search.analysis import Analysis
from cassino.players.search.play_outs import Search
from cassino.players.search.values import POINT, match_at_stake, outlook_of

Label = Literal["best", "good", "inaccuracy", "mistake", "blunder"]

THRESHOLDS: dict[Label, float] = {"blunder": 2.0, "mistake": 1.0, "inaccuracy": 0.4, "good": 0.05}
"""The least loss for each label, in points. benchmarks/coach.py measures the noise that they must clear."""

_ACCURACY_SCALE = 0.5  # The loss, in points, that divides a move's accuracy by e.


@dataclass(frozen=True)
class Verdict:
    best: Move
    loss: float
    lead: float
    """The round's expected lead after the played move."""
    exact: bool
    forced: bool
    throws_match: bool
    claims: list[Claim]

    @property
    def label(self) -> Label:
        if self.throws_match:
            return "blunder"
        return next((label for label, least in THRESHOLDS.items() if self.loss >= least), "best")


def accuracy_of(loss: float, *, throws_match: bool) -> float:
    return 0 if throws_match else 100 * exp(-loss / _ACCURACY_SCALE)


def judge(view: View, played: Move, search: Search, seed: int) -> Verdict:
    choices = candidates(view)
    # Standing in its twin for the played move keeps an idle suit from costing anything.
    twin = next((move for move in choices if move.essence(view.rules) == played.essence(view.rules)), played)
    analysis = search.analyse(view, seed, twin)
    if Knowledge(view).is_complete():
        top, own = (outlook_of(view.rules, analysis.values[move]) for move in (analysis.best, twin))
        loss, lead = max(top.lead - own.lead, 0), own.lead
        throws_match = analysis.exact and own.result < top.result
    else:
        loss, lead = _estimate(view, twin, analysis, search, seed)
        throws_match = False
    loss = round(loss, 2) if loss >= THRESHOLDS["good"] else 0.0
    best = analysis.best if loss or throws_match else played
    analysis.values[played] = analysis.values[twin]
    claims = reasons_for(view, best, analysis, played)
    return Verdict(best, loss, lead, analysis.exact, choices == [twin], throws_match, claims)


def _estimate(view: View, played: Move, analysis: Analysis, search: Search, seed: int) -> tuple[float, float]:
    """The loss and the expected lead, in points, where cards are hidden.

    Where the match's stake is averaged into the values, the move is weighed again for points alone, and loses
    only what it loses both ways.
    """
    analyses = [analysis]
    if match_at_stake(view):
        for_points = replace(view, rules=replace(view.rules, target=None, count_out=False))
        analyses.append(search.analyse(for_points, seed, played))
    loss = min(each.values[each.best] - each.values[played] for each in analyses)
    return loss / POINT, analyses[-1].values[played] / POINT
