"""Why a match was won or lost: the parts of its margin."""

from typing import NamedTuple

from cassino.coach.reviews.review import Review
from cassino.display.viewer import Viewer
from cassino.text import Message


class Part(NamedTuple):
    title: Message
    points: float


class Account(NamedTuple):
    parts: list[Part]
    """They add up to the margin."""
    moral: Message | None
    """Names the part that did the most to bring the result about."""


def account_of(review: Review, viewer: Viewer) -> Account | None:
    if "margin" not in review or review.get("counted_rounds") == 0:
        return None
    luck = Part(Message("Luck of the deals"), review["luck"])
    if "their_errors" not in review:  # The first release did not judge the other side.
        return Account([luck, Part(Message("The play"), review["skill"])], None)
    is_you = viewer.is_you(viewer.seat)
    own = Part(Message("Your errors") if is_you else Message("Own errors"), -review["own_errors"])
    theirs = Part(Message("Their errors"), review["their_errors"])
    rest = Part(Message("The rest"), review["unexplained"])
    # The margin did not decide a match that was forfeited.
    moral = None if "counted_rounds" in review else _moral(review, is_you=is_you)
    return Account([own, theirs, luck, rest], moral)


def _moral(review: Review, *, is_you: bool) -> Message | None:
    """Both sides err, so it is the difference between their errors that is weighed against chance."""
    margin = review["margin"]
    if not margin:
        return None
    if margin > 0:
        play = Message("Mainly because the other side’s errors cost more.")
        deals = Message("Mainly because the deals were kind.")
        rest = Message("Mainly because guesses came off.")
    else:
        play = (
            Message("Mainly because your errors cost more than theirs.")
            if is_you
            else Message("Mainly because this side’s errors cost more.")
        )
        deals = Message("Mainly because the deals were unkind.")
        rest = Message("Mainly because guesses went wrong.")
    causes = [
        (review["their_errors"] - review["own_errors"], play),
        (review["luck"], deals),
        (review["unexplained"], rest),
    ]
    return max(causes, key=lambda cause: cause[0] * margin)[1]
