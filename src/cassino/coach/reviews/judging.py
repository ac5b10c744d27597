"""Judge one move, on nothing but what its player could see."""

from dataclasses import dataclass, replace
from math import exp
from typing import Literal, NamedTuple

from cassino.coach.hints.claims import Claim, reason
from cassino.coach.hints.comparing import Comparison, worlds_for
from cassino.coach.hints.contrasts.contrast import Decides, SpreadThin
from cassino.coach.hints.lines import Lines
from cassino.coach.hints.reasons import reasons_for
from cassino.coach.themes import Theme
from cassino.coach.units import unit_of
from cassino.game.dealing import Dealing
from cassino.game.errors import IllegalMoveError
from cassino.game.legality import why_illegal
from cassino.game.moves import Move
from cassino.game.view import View
from cassino.players.candidates import candidates
from cassino.players.knowledge import Knowledge
from cassino.players.search.analysis import Analysis
from cassino.players.search.play_outs import Search
from cassino.players.search.traces import Tracer
from cassino.players.search.values import POINT, match_at_stake, outlook_of
from cassino.text import Capitalised, Message

Label = Literal["best", "good", "inaccuracy", "mistake", "blunder"]

THRESHOLDS: dict[Label, float] = {"blunder": 2.0, "mistake": 1.0, "inaccuracy": 0.4, "good": 0.05}
"""The least loss for each label, in a game's units. benchmarks/coach.py measures the noise to clear."""

SEED = -1
"""No match gives its computer a negative seed, so hard is never judged on the worlds that it chose by."""

QUICK = Search(worlds=160, budget=20_000)
"""For a verdict that someone is waiting for."""
ROUGH = Search(worlds=24, budget=4000)
"""For grading many moves."""

_LISTED = 3
_ACCURACY_SCALE = 0.5  # The loss, in units, that divides a move's accuracy by e.


@dataclass(frozen=True)
class Weighing:
    """What a move loses."""

    best: Move
    loss: float
    lead: float
    """The round's expected lead after the played move."""
    exact: bool
    forced: bool
    throws_match: bool
    unit: float
    """The game's."""

    @property
    def label(self) -> Label:
        if self.throws_match:
            return "blunder"
        return next(
            (label for label, least in THRESHOLDS.items() if self.loss >= round(least * self.unit, 2)), "best"
        )

    @property
    def is_error(self) -> bool:
        return self.label not in ("best", "good")


@dataclass(frozen=True)
class Grade(Weighing):
    theme: Theme | None
    """Only an error has one."""


class Alternative(NamedTuple):
    move: Move
    value: float
    """The round's expected lead after it."""
    loss: float


@dataclass(frozen=True)
class Verdict(Grade):
    why: Message
    """Why `best` beats the played move; or if that is the best, what it does."""
    claims: list[Claim]
    lines: Lines | None
    """Only an error has them."""
    alternatives: list[Alternative]
    """The best few moves, best first. The played one is always among them."""


def accuracy_of(loss: float, unit: float, *, throws_match: bool) -> float:
    return 0 if throws_match else 100 * exp(-loss / unit / _ACCURACY_SCALE)


def weigh(view: View, played: Move, search: Search = ROUGH, seed: int = SEED) -> Weighing:
    return _weighed(view, played, search, seed)[0]


def grade(view: View, played: Move, search: Search = ROUGH, seed: int = SEED) -> Grade:
    """As `weigh`, with an error's theme."""
    made = weigh(view, played, search, seed)
    theme = _compared(view, played, made, search, seed).theme if made.is_error else None
    return Grade(**vars(made), theme=theme)


def judge(
    view: View, played: Move, search: Search = QUICK, seed: int = SEED, real: Dealing | None = None
) -> Verdict:
    """All that the coach has to say of a move. The `real` cards may be used only for the lines."""
    if view.turn != view.seat:
        raise IllegalMoveError(Message("It is not your turn."))
    if fault := why_illegal(view, played):
        raise IllegalMoveError(fault)
    made, analysis = _weighed(view, played, search, seed)
    theme, lines = None, None
    if made.best == played:
        claims = reasons_for(view, played, analysis, played)
    else:
        comparison = _compared(view, played, made, search, seed)
        claims = [comparison.claim, Decides()] if made.throws_match else comparison.claims
        if made.throws_match and isinstance(comparison.claim, SpreadThin):
            claims = reasons_for(view, made.best, analysis, played)
        if made.is_error:
            theme, lines = comparison.theme, comparison.lines(real)
    return Verdict(
        **vars(made),
        theme=theme,
        why=Capitalised(reason(claims, view)),
        claims=claims,
        lines=lines,
        alternatives=_alternatives(view, played, made, analysis, search, seed),
    )


def _compared(view: View, played: Move, made: Weighing, search: Search, seed: int) -> Comparison:
    return Comparison(view, played, made.best, made.loss, search, seed, solved=made.exact)


def _weighed(view: View, played: Move, search: Search, seed: int) -> tuple[Weighing, Analysis]:
    choices = candidates(view)
    # Standing in its twin for the played move keeps an idle suit from costing anything.
    twin = played if played in choices else _twin(view, played, choices)
    analysis = search.analyse(view, seed, twin)
    if _is_all_known(view):
        top, own = (outlook_of(view.rules, analysis.values[move]) for move in (analysis.best, twin))
        loss, lead = max(top.lead - own.lead, 0), own.lead
        throws_match = analysis.exact and own.result < top.result
    else:
        loss, lead = _estimate(view, twin, analysis, search, seed)
        throws_match = False
    unit = unit_of(view.rules)
    loss = round(loss, 2) if loss >= THRESHOLDS["good"] * unit else 0.0
    best = analysis.best if loss or throws_match else played
    analysis.values[played] = analysis.values[twin]
    return Weighing(best, loss, lead, analysis.exact, choices == [twin], throws_match, unit), analysis


def _twin(view: View, played: Move, choices: list[Move]) -> Move:
    essence = played.essence(view.rules)
    return next((move for move in choices if move.essence(view.rules) == essence), played)


def _is_all_known(view: View) -> bool:
    return not view.deals_left and Knowledge(view).is_complete()


def _estimate(view: View, played: Move, analysis: Analysis, search: Search, seed: int) -> tuple[float, float]:
    """The loss and the expected lead, in points, where cards are hidden.

    Where the match's stake is averaged into the values, the move is weighed again for points alone, and loses
    only what it loses both ways.
    """
    analyses = [analysis]
    if match_at_stake(view):
        analyses.append(search.analyse(_for_points(view), seed, played))
    loss = min(each.values[each.best] - each.values[played] for each in analyses)
    return loss / POINT, analyses[-1].values[played] / POINT


def _for_points(view: View) -> View:
    return replace(view, rules=replace(view.rules, target=None, count_out=False))


def _alternatives(
    view: View, played: Move, made: Weighing, analysis: Analysis, search: Search, seed: int
) -> list[Alternative]:
    judged = {move.essence(view.rules) for move in (made.best, played)}
    others = [move for move in candidates(view) if move.essence(view.rules) not in judged]
    if _is_all_known(view):
        values = analysis.values
        ranked = sorted(dict.fromkeys([made.best, played, *others]), key=lambda move: -values[move])
        leads = {move: outlook_of(view.rules, values[move]).lead for move in ranked}
        top = leads[made.best]
    else:
        top = made.lead + made.loss
        leads = {made.best: top, played: made.lead}
        if others:
            # The search drops a move once it is clearly behind, so those are played out again.
            tracer = Tracer(_for_points(view), seed)
            worlds = tracer.likely_worlds(worlds_for(search))
            best = tracer.value(made.best, worlds)
            for move in tracer.by_instinct(others)[:_LISTED]:
                leads[move] = top - max(best - tracer.value(move, worlds), 0)
        ranked = sorted(leads, key=lambda move: -leads[move])
    return [
        Alternative(move, round(leads[move], 2), round(max(top - leads[move], 0), 2))
        for move in dict.fromkeys([*ranked[:_LISTED], played])
    ]
