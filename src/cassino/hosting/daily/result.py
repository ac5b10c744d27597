"""A daily's result, to share with people who have yet to play it."""

from cassino.hosting.matches.sitting import Sitting
from cassino.store.results import seat_result


def spoiler_free(sitting: Sitting) -> str:
    """Names no card and no move, and does not say which rounds went well."""
    result = seat_result(sitting.match, sitting.seat)
    own, computer = sitting.match.scores
    caveat = "" if sitting.ranked else " (practice)" if sitting.practice else " (unranked)"
    return (
        f"Cassino daily {sitting.day}{caveat}\n"
        f"♠ {result.outcome.capitalize()} {own}–{computer} · score {result.score}"
    )
