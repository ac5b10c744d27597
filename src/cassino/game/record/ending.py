"""The tag that says who forfeited a match, and how."""

import re
from collections.abc import Callable

from cassino.game.match import Cause, Forfeit
from cassino.game.record.text import Line, error_at
from cassino.text import quoted

_PHRASES: dict[Cause, tuple[str, ...]] = {
    "resigned": ("resigned", "resigns", "gave up"),
    "time": ("ran out of time", "lost on time", "timed out"),
}
"""The first is the one that is written."""
_CAUSES = {phrase: cause for cause, phrases in _PHRASES.items() for phrase in phrases}
_ENDING = re.compile(rf"(?:(?:seat|player) ?(?=[0-9] ))?(.+) ({'|'.join(_CAUSES)})[.!]?")


def written_ending(forfeit: Forfeit) -> str:
    return f"seat {forfeit.seat + 1} {_PHRASES[forfeit.cause][0]}"


def read_ending(line: Line, seat_of: Callable[[str], int | None]) -> Forfeit:
    found = _ENDING.fullmatch(" ".join(line.text.lower().split()))
    if not found or (seat := seat_of(found[1])) is None:
        raise error_at(
            line.number,
            'The ending names one of the seats, as in "seat 1 resigned" or "seat 2 ran out of time", '
            "not {text}.",
            text=quoted(line.text),
        )
    return Forfeit(seat, _CAUSES[found[2]])
