"""Review one seat's play in a finished match."""

from collections.abc import Callable, Container, Iterator, Sequence
from statistics import fmean
from typing import Any, NotRequired

from typing_extensions import TypedDict

from cassino.coach.hints.claims import Claim, reason
from cassino.coach.reviews.judging import Label, Verdict, accuracy_of, judge
from cassino.game.errors import CassinoError
from cassino.game.match import Match
from cassino.game.moves import Move
from cassino.game.position import Position, check_seat
from cassino.game.rules import Rules
from cassino.game.view import View
from cassino.players.levels import ENGINE_VERSION, HARD
from cassino.players.luck import REDEALS, luck_in
from cassino.players.search.play_outs import Search
from cassino.text import Capitalised, Message, Words

SEED = -1
"""No match gives its computer a negative seed, so hard is never judged on the worlds that it chose by."""

_TURNING_POINTS = 3


class ReviewedMove(TypedDict):
    step: int
    """The move's index in the match's moves. Unlike a stored ply, it counts no undo or undone move."""
    round: int
    """From 1."""
    played: str
    best: str
    loss: float
    label: Label
    exact: bool
    forced: bool
    throws_match: bool
    expected: float
    """The margin before this round, plus the round's expected lead after the played move."""
    why: str
    """The reason for `best`, which it does not name, in English."""
    claims: NotRequired[list[dict[str, Any]]]
    """The same as data, for any language. The first release's reviews have none."""


class Review(TypedDict):
    engine: str
    """The version of the computer that judged."""
    moves: list[ReviewedMove]
    accuracy: float
    turning_points: list[int]
    margin: int
    luck: float
    skill: float


def review(
    match: Match,
    seat: int,
    on_progress: Callable[[int, int], object] | None = None,
    search: Search = HARD,
    redeals: int = REDEALS,
) -> Review:
    """`on_progress(done, total)` hears of the start, of each move judged and of each round's luck."""
    check_seat(match.rules, seat)
    if not match.over:
        raise CassinoError(Message("A match can be reviewed once it is over."))
    turns = list(turns_of(match, seat))
    total = len(turns) + len(match.rounds)
    report = on_progress or (lambda _done, _total: None)
    report(0, total)
    moves: list[ReviewedMove] = []
    for step, number, view, played in turns:
        moves.append(_entry(step, number, view, played, judge(view, played, search, SEED)))
        report(len(moves), total)
    luck = 0.0
    for done, each in enumerate(match.rounds, start=len(moves) + 1):
        luck += luck_in(each, seat, redeals)
        report(done, total)
    margin, luck = _margin(match.rules, match.scores, seat), round(luck, 1)
    return {
        "engine": ENGINE_VERSION,
        "moves": moves,
        "accuracy": _accuracy(moves),
        "turning_points": _turning_points(moves),
        "margin": margin,
        "luck": luck,
        "skill": round(margin - luck, 1),
    }


def without_steps(review: Review, steps: Container[int]) -> Review:
    """The review without the moves that someone else made for the seat."""
    moves = [move for move in review["moves"] if move["step"] not in steps]
    return {**review, "moves": moves, "accuracy": _accuracy(moves), "turning_points": _turning_points(moves)}


def turns_of(match: Match, seat: int) -> Iterator[tuple[int, int, View, Move]]:
    """Each of a seat's turns: its step, its round's number, what the seat saw and what it played."""
    step = 0
    for number, played in enumerate(match.rounds, start=1):
        again = played.restarted()
        for move in played.moves:
            if again.turn == seat:
                yield step, number, again.view(seat), move
            again.replay(move)
            step += 1


def why_of(move: ReviewedMove, position: Position) -> Words:
    """`position` is the one in which it was played."""
    if "claims" not in move:
        return move["why"]
    return Capitalised(reason(map(Claim.from_stored, move["claims"]), position))


def has_accuracy(review: Review) -> bool:
    """With no choice to judge, the figure of 100 means nothing, and is not for showing."""
    return any(not move["forced"] for move in review["moves"])


def is_error(move: ReviewedMove) -> bool:
    return move["label"] not in ("best", "good")


def shown_label(move: ReviewedMove) -> str:
    """A move with no alternative earns no praise."""
    return "forced" if move["forced"] else move["label"]


def numbered(review: Review, rules: Rules) -> Iterator[tuple[int, ReviewedMove]]:
    """Moves are counted as a record's rows are: the seat's own, from 1 in each round."""
    return ((move["step"] % rules.plays // rules.seats + 1, move) for move in review["moves"])


def costliest_first(moves: list[ReviewedMove]) -> list[ReviewedMove]:
    """Only the errors."""
    return sorted(
        filter(is_error, moves), key=lambda move: (move["throws_match"], move["loss"]), reverse=True
    )


def _entry(step: int, number: int, view: View, played: Move, verdict: Verdict) -> ReviewedMove:
    return {
        "step": step,
        "round": number,
        "played": str(played),
        "best": str(verdict.best),
        "loss": verdict.loss,
        "label": verdict.label,
        "exact": verdict.exact,
        "forced": verdict.forced,
        "throws_match": verdict.throws_match,
        "expected": round(_margin(view.rules, view.scores, view.seat) + verdict.lead, 2),
        "why": str(Capitalised(reason(verdict.claims, view))),
        "claims": [claim.to_stored() for claim in verdict.claims],
    }


def _margin(rules: Rules, scores: Sequence[int], seat: int) -> int:
    """Over the best other side."""
    side = rules.side_of(seat)
    return scores[seat] - max(scores[other] for other in range(rules.sides) if other != side)


def _accuracy(moves: list[ReviewedMove]) -> float:
    free = [
        accuracy_of(move["loss"], throws_match=move["throws_match"]) for move in moves if not move["forced"]
    ]
    return round(fmean(free or [100]), 1)


def _turning_points(moves: list[ReviewedMove]) -> list[int]:
    """The costliest errors, in the order played."""
    return sorted(move["step"] for move in costliest_first(moves)[:_TURNING_POINTS])
