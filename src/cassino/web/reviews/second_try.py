"""The verdict on a second try, beside that on the first."""

from typing_extensions import TypedDict

from cassino.coach.reviews.judging import THRESHOLDS, Verdict
from cassino.coach.reviews.review import ReviewedMove
from cassino.game.moves import Move
from cassino.game.rules import Rules
from cassino.text import Language, Message, to_tenths
from cassino.web.reviews.steps import Judgement, shown_habit

_CLEAR_GAP = THRESHOLDS["inaccuracy"]  # A smaller one between two estimates may be the search's noise.


class SecondVerdict(Judgement):
    comparison: str


class SecondTry(TypedDict):
    verdict: SecondVerdict | None
    """None until the move has been made."""


def second_verdict(
    first: ReviewedMove, move: Move, made: Verdict, rules: Rules, language: Language
) -> SecondVerdict:
    return SecondVerdict(
        label="forced" if made.forced else made.label,
        loss=made.loss,
        exact=made.exact,
        forced=made.forced,
        throws_match=made.throws_match,
        why=language.say(made.why),
        theme=shown_habit(made.theme, rules, language),
        comparison=language.say(comparison(first, move, made)),
    )


def comparison(first: ReviewedMove, move: Move, made: Verdict) -> Message:
    if str(move) == first["played"]:
        return Message("That is the same move as the first try.")
    if made.throws_match != first["throws_match"]:
        return (
            Message("Worse than the first try, which did not throw the match away.")
            if made.throws_match
            else Message("Better than the first try, which threw the match away.")
        )
    gain = first["loss"] - made.loss
    points = to_tenths(abs(gain))
    if gain >= _CLEAR_GAP * made.unit:
        return Message("Better than the first try, by {points} points.", points=points)
    if gain <= -_CLEAR_GAP * made.unit:
        return Message("Worse than the first try, by {points} points.", points=points)
    return Message("About as good as the first try.")
