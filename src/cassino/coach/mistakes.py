"""A player's own error as a puzzle: whether to set it, how a try is marked, and when it returns."""

from typing import NamedTuple

from cassino.coach.reviews.judging import judge, weigh
from cassino.coach.themes import Theme
from cassino.game.moves import Move
from cassino.game.view import View
from cassino.players.levels import HARD
from cassino.text import Message

CLEAR_LOSS = 0.7
"""In a game's units: well above the loss that still counts as right."""
_DAYS_OF_REST = (1, 3, 10)
RIGHT_TO_LEARN = len(_DAYS_OF_REST)


class Marking(NamedTuple):
    right: bool
    best: Move
    why: Message
    """Why the best move beats a wrong try, or else the move that was played in the match."""
    theme: Theme | None


def is_clear(view: View, played: Move) -> bool:
    weighed = weigh(view, played, HARD)
    return weighed.throws_match or weighed.loss >= CLEAR_LOSS * weighed.unit


def mark(view: View, played: Move, tried: Move | None) -> Marking:
    """Any move that a review would not call an error is right."""
    verdict = judge(view, tried or played, HARD)
    right = tried is not None and not verdict.is_error
    if right:
        verdict = judge(view, played, HARD)
    is_best = tried is not None and tried.essence(view.rules) == verdict.best.essence(view.rules)
    return Marking(right, tried if tried and is_best else verdict.best, verdict.why, verdict.theme)


def days_of_rest(right_in_a_row: int) -> int | None:
    """None once it is learned."""
    return _DAYS_OF_REST[right_in_a_row] if right_in_a_row < RIGHT_TO_LEARN else None
