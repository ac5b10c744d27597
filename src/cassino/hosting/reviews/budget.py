"""How much work one review may take. Anyone can play a match that is slow to judge, while others wait.

The budget is processor time, so that a review loses nothing by waiting on a busy server.
"""

import time
from collections.abc import Callable

from cassino import _compiled
from cassino.coach.reviews.review import Review
from cassino.game.match import Match

Coach = Callable[[Match, int, Callable[[int, int], object]], Review]
"""Makes a review. It is sent to another process, so it must be a module's function or a partial of one."""

UPLOAD_SECONDS = 360
PLAYED_SECONDS = 360
"""About twice what the longest real match takes, played here or uploaded: four seats to 121, under Draw."""
_INTERPRETED_SLOWDOWN = 200


class OverBudgetError(Exception):
    """The review was stopped, and would be again."""


def budget_for(*, played: bool) -> float:
    seconds = PLAYED_SECONDS if played else UPLOAD_SECONDS
    return seconds if _compiled.extensions() else seconds * _INTERPRETED_SLOWDOWN


def review_within(
    seconds: float, coach: Coach, match: Match, seat: int, report: Callable[[int, int], object]
) -> Review | OverBudgetError:
    """The error is returned, so that it reaches the server as a review would."""
    deadline = time.process_time() + seconds

    def on_progress(done: int, total: int) -> None:
        if time.process_time() >= deadline:
            raise OverBudgetError
        report(done, total)

    try:
        return coach(match, seat, on_progress)
    except OverBudgetError as error:
        return error
