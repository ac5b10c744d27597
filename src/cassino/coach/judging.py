"""Judge one move, on nothing but what its player could see."""

from dataclasses import dataclass, replace
from math import exp
from typing import Literal

from cassino.coach.hints import explain
from cassino.coach.values import POINT, match_at_stake, outlook_of
from cassino.game.cards import Card
from cassino.game.moves import Move
from cassino.game.view import View
from cassino.players.analysis import Analysis
from cassino.players.candidates import candidates
from cassino.players.knowledge import Knowledge
from cassino.players.search import Search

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
    why: str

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
    twin = next((move for move in choices if _essence(view, move) == _essence(view, played)), played)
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
    why = explain(view, best, analysis, played).reason
    return Verdict(best, loss, lead, analysis.exact, choices == [twin], throws_match, why)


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


def _essence(view: View, move: Move) -> object:
    """A move without the suits that don't matter."""

    def face(card: Card) -> tuple[str, bool, int]:
        return card.rank, card.suit == "S", view.rules.points(card)

    return move.kind, move.builds, move.total, face(move.card), sorted(map(face, move.loose))
