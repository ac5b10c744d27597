"""Whether a move that is about to be played is a blunder."""

from cassino.coach.reviews.judging import QUICK, Verdict, judge, weigh
from cassino.game.moves import Move
from cassino.game.view import View
from cassino.players.levels import HARD
from cassino.players.search.play_outs import Search


def wake() -> None:
    """Calling this in a new process loads the coach there, so that no move has to wait for that."""


def blunder_in(view: View, move: Move, search: Search = HARD) -> Verdict | None:
    """A quick look lets most moves through. The rest get a review's search, so that the two agree."""
    quick = min(QUICK, search, key=lambda each: each.worlds)
    if weigh(view, move, quick).label not in ("mistake", "blunder"):
        return None
    verdict = judge(view, move, search)
    return verdict if verdict.label == "blunder" else None
