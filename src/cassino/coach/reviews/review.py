"""Review one seat's play in a finished match, or in a record that stops early."""

import math
from collections.abc import Callable, Container, Iterator, Sequence
from statistics import fmean
from typing import Any, NotRequired

from typing_extensions import TypedDict

from cassino.coach.hints.claims import Claim, reason
from cassino.coach.hints.comparing import Comparison
from cassino.coach.hints.lines import Lines
from cassino.coach.reviews.judging import QUICK, ROUGH, SEED, Label, Verdict, accuracy_of, judge, weigh
from cassino.coach.themes import Theme
from cassino.coach.units import unit_of
from cassino.game.cards import CARD_BY_CODE, codes
from cassino.game.dealing import Dealing
from cassino.game.errors import CassinoError
from cassino.game.match import Match
from cassino.game.moves import Move
from cassino.game.notation import read_move
from cassino.game.position import Position, check_seat
from cassino.game.round import Round
from cassino.game.rules import Rules
from cassino.game.view import View
from cassino.players.levels import ENGINE_VERSION, HARD
from cassino.players.luck import REDEALS, luck_in
from cassino.players.search.play_outs import Search
from cassino.text import Capitalised, Message, Words

_TURNING_POINTS = 3
_WORTH_A_SECOND_LOOK = 0.15  # Units, by the rough search.


class ListedMove(TypedDict):
    move: str
    value: float
    """The round's expected lead after it."""
    loss: float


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
    """Why `best` beats the played move; or if that is the best, what it does. In English."""
    claims: NotRequired[list[dict[str, Any]]]
    """The same as data, for any language. The first release's reviews have none, nor what follows."""
    alternatives: NotRequired[list[ListedMove]]
    theme: NotRequired[Theme]
    """Only an error has this and the rest."""
    line: NotRequired[list[str]]
    """The played move and what follows it, always legal in the match itself."""
    played_line: NotRequired[list[str]]
    """From here on, its `Lines` for the pages, which may be in a likely deal."""
    best_line: NotRequired[list[str]]
    line_cards: NotRequired[list[list[str]]]
    line_is_real: NotRequired[bool]


class Review(TypedDict):
    engine: str
    """The version of the computer that judged."""
    moves: list[ReviewedMove]
    accuracy: float
    turning_points: list[int]
    margin: NotRequired[int]
    luck: NotRequired[float]
    skill: NotRequired[float]
    own_errors: NotRequired[float]
    """The first release's reviews lack these three."""
    their_errors: NotRequired[float]
    unexplained: NotRequired[float]
    unfinished: NotRequired[bool]
    """A record that stops early has no margin, and so none of its parts."""
    unjudged: NotRequired[int]
    """How many of the seat's last moves there came from a hand that the record does not give."""
    counted_rounds: NotRequired[int]
    """Only after a forfeit, when the margin and its parts leave out the round that was in play."""


def review(
    match: Match,
    seat: int,
    on_progress: Callable[[int, int], object] | None = None,
    search: Search = HARD,
    redeals: int = REDEALS,
) -> Review:
    """`on_progress(done, total)` hears of the start, of each move judged and of the rest of each round."""
    check_seat(match.rules, seat)
    if not match.over and match.seed:  # With none, it is that of a record that stops early.
        raise CassinoError(Message("A match can be reviewed once it is over."))
    all_turns = list(turns_of(match, seat))
    turns = [turn for turn in all_turns if len(turn[2].hand) == turn[2].hand_sizes[seat]]
    counted = [each for each in match.rounds if each.over and match.over]
    total = max(len(turns) + len(counted), 1)
    report = on_progress or (lambda _done, _total: None)
    report(0, total)
    moves: list[ReviewedMove] = []
    for step, number, view, played in turns:
        real = _shown_cards(match.rounds[number - 1])
        moves.append(_entry(match, step, number, view, played, judge(view, played, search, SEED, real)))
        report(len(moves), total)
    made: Review = {
        "engine": ENGINE_VERSION,
        "moves": moves,
        "accuracy": _accuracy(moves, match.rules),
        "turning_points": _turning_points(moves),
    }
    if not match.over:
        return {**made, "unfinished": True, "unjudged": len(all_turns) - len(turns)}
    if match.forfeit:
        made |= {"counted_rounds": len(counted), "unjudged": len(all_turns) - len(turns)}
    luck = their_errors = 0.0
    rival = _rival(match.rules, match.scores, seat)
    for done, each in enumerate(counted, start=len(moves) + 1):
        luck += luck_in(each, seat, redeals)
        their_errors += _errors_of(rival, each, min(search, QUICK, key=lambda each: each.worlds))
        report(done, total)
    margin, luck = _margin(match.rules, match.scores, seat), round(luck, 1)
    skill, their_errors = round(margin - luck, 1), round(their_errors, 1)
    return _balanced({**made, "margin": margin, "luck": luck, "skill": skill, "their_errors": their_errors})


def without_steps(review: Review, steps: Container[int], rules: Rules) -> Review:
    """The review without the moves that someone else made for the seat. What those lost is unexplained."""
    moves = [move for move in review["moves"] if move["step"] not in steps]
    return _balanced(
        {
            **review,
            "moves": moves,
            "accuracy": _accuracy(moves, rules),
            "turning_points": _turning_points(moves),
        }
    )


def completed(review: Review, match: Match, seat: int) -> Review:
    """A first release's review, with the themes, lines and totals that it lacks. Its verdicts stand."""
    moves = {move["step"]: move.copy() for move in review["moves"]}
    for step, number, view, played in turns_of(match, seat):
        if (move := moves.get(step)) and is_error(move):
            best, real = read_move(move["best"]), _shown_cards(match.rounds[number - 1])
            compared = Comparison(view, played, best, move["loss"], QUICK, SEED, solved=move["exact"])
            _add_lines(move, compared.theme, compared.lines(real), match)
    rival = _rival(match.rules, match.scores, seat)
    their_errors = sum(_errors_of(rival, each, QUICK) for each in match.rounds)
    return _balanced({**review, "moves": list(moves.values()), "their_errors": round(their_errors, 1)})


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


def lines_of(move: ReviewedMove) -> Lines | None:
    if "line" not in move:
        return None
    return Lines(
        [read_move(each) for each in move["played_line"]],
        [read_move(each) for each in move["best_line"]],
        [tuple(CARD_BY_CODE[code] for code in cards) for cards in move["line_cards"]],
        move["line_is_real"],
        [read_move(each) for each in move["line"]],
    )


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


def _shown_cards(played: Round) -> Dealing | None:
    """A round that was played to its last card has shown the seat every hand."""
    return played.dealing if len(played.moves) == played.rules.plays else None


def _entry(match: Match, step: int, number: int, view: View, played: Move, verdict: Verdict) -> ReviewedMove:
    entry: ReviewedMove = {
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
        "why": str(verdict.why),
        "claims": [claim.to_stored() for claim in verdict.claims],
        "alternatives": [
            {"move": str(move), "value": value, "loss": loss} for move, value, loss in verdict.alternatives
        ],
    }
    if verdict.theme and verdict.lines:
        _add_lines(entry, verdict.theme, verdict.lines, match)
    return entry


def _add_lines(entry: ReviewedMove, theme: Theme, lines: Lines, match: Match) -> None:
    """Where the other hands never came to light, only the replies that were made are known to be legal."""
    as_it_went = match.moves[entry["step"] :][: match.rules.seats]
    entry["theme"] = theme
    entry["line"] = list(map(str, lines.with_real_cards or as_it_went))
    entry["played_line"] = list(map(str, lines.played))
    entry["best_line"] = list(map(str, lines.better))
    entry["line_cards"] = list(map(codes, lines.cards))
    entry["line_is_real"] = lines.real


def _errors_of(side: int, played: Round, search: Search) -> float:
    """A rough search finds faults in good moves too, so those are weighed again in other deals."""
    again, lost = played.restarted(), 0.0
    for move in played.moves:
        if played.rules.side_of(again.mover) == side:
            view = again.view(again.mover)
            first = weigh(view, move, ROUGH, SEED - 1)
            if first.exact:
                lost += first.loss
            elif first.loss >= _WORTH_A_SECOND_LOOK * first.unit:
                lost += weigh(view, move, search, SEED).loss
        again.replay(move)
    return lost


def _balanced(review: Review) -> Review:
    """With the seat's errors, and the remainder that makes the parts add up to the margin."""
    if "their_errors" not in review:
        return review
    last = review.get("counted_rounds", math.inf)
    own = round(sum(move["loss"] for move in review["moves"] if move["round"] <= last), 1)
    rest = review["margin"] - review["luck"] + own - review["their_errors"]
    return {**review, "own_errors": own, "unexplained": round(rest, 1) + 0.0}  # Never a negative zero.


def _rival(rules: Rules, scores: Sequence[int], seat: int) -> int:
    """The best other side."""
    return max((side for side in range(rules.sides) if side != rules.side_of(seat)), key=scores.__getitem__)


def _margin(rules: Rules, scores: Sequence[int], seat: int) -> int:
    return scores[seat] - scores[_rival(rules, scores, seat)]


def _accuracy(moves: list[ReviewedMove], rules: Rules) -> float:
    free = [
        accuracy_of(move["loss"], unit_of(rules), throws_match=move["throws_match"])
        for move in moves
        if not move["forced"]
    ]
    return round(fmean(free or [100]), 1)


def _turning_points(moves: list[ReviewedMove]) -> list[int]:
    """The costliest errors, in the order played."""
    return sorted(move["step"] for move in costliest_first(moves)[:_TURNING_POINTS])
