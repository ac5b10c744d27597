"""Whether a move that is about to be played is a blunder."""

from cassino.coach.reviews.judging import QUICK, Verdict, judge, weigh
from cassino.game.moves import Move
from cassino.game.view import View
from cassino.players.levels import HARD


def wake() -> None:
    """Calling this in a new process loads the coach there, so that no move has to wait for that."""


def blunder_in(view: View, move: Move) -> Verdict | None:
    """A quick look lets most moves through. The rest get a review's search, so that the two agree."""
    if weigh(view, move, QUICK).label not in ("mistake", "blunder"):
        return None
    verdict = judge(view, move, HARD)
    return verdict if verdict.label == "blunder" else None
