"""What is said of a result, and of two moves."""

from cassino.coach.reviews.judging import THRESHOLDS, Verdict
from cassino.hosting.challenges.board import Board
from cassino.text import Message, to_tenths

_TOO_CLOSE = THRESHOLDS["inaccuracy"] / 2


def standing_of(board: Board) -> Message | None:
    """How the visitor's finished attempt compares with the score to beat."""
    own, mark = board.you, board.to_beat
    if own is None or mark is None or own.maker:
        return None
    if mark.you:
        return Message("Nobody has scored more than you.")
    margin = own.score - mark.score
    if margin == 0:
        return Message("You tied with {name}.", name=mark.name)
    if margin > 0:
        return Message("You beat {name} by {margin}!", name=mark.name, margin=margin)
    return Message("You finished {margin} behind {name}.", name=mark.name, margin=-margin)


def coachs_preference(own: Verdict, theirs: Verdict) -> Message:
    if own.throws_match != theirs.throws_match:
        if own.throws_match:
            return Message("The coach prefers their move: yours let the match slip.")
        return Message("The coach prefers your move: theirs let the match slip.")
    gain = theirs.loss - own.loss
    if abs(gain) < _TOO_CLOSE * own.unit:
        return Message("The coach sees little between the two moves.")
    points = to_tenths(abs(gain))
    if gain > 0:
        return Message("The coach prefers your move, by about {points} points.", points=points)
    return Message("The coach prefers their move, by about {points} points.", points=points)
