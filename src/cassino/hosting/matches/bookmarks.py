"""How far a page has been told of a match, so that the answer to its move can leave that out.

Each view has a bookmark, which the page sends back. It holds a digest of all that the events so far were
made from. After an undo, a new name or a change of language it no longer fits, and the page is told all.
"""

import hashlib
from copy import copy

from cassino.display.events import is_past_opening
from cassino.display.viewer import Viewer
from cassino.game.round import Round
from cassino.hosting.matches.sitting import Sitting


class Bookmarks:
    def __init__(self, sitting: Sitting, viewer: Viewer) -> None:
        self._sitting, self._match, self._seat = sitting, sitting.match, viewer.seat
        names = [viewer.say(name) for seat, name in enumerate(viewer.names) if not viewer.is_you(seat)]
        about = (
            self._match.seed,
            viewer.seat,
            sitting.undos,
            len(self._match.rounds),
            viewer.language.tag,
            names,
        )
        self._digest = hashlib.blake2s(repr(about).encode(), digest_size=8).hexdigest()

    @property
    def latest(self) -> str | None:
        moves = len(self._match.rounds[-1].moves)
        return f"{moves}.{self._digest}" if self._can_mark(moves) and not self._match.over else None

    def round_at(self, bookmark: str | None) -> Round | None:
        """This round as the page last saw it. None if the bookmark does not fit."""
        written, _, digest = (bookmark or "").partition(".")
        if digest != self._digest or not written.isdecimal() or len(written) > 3:
            return None
        if not self._can_mark(moves := int(written)):
            return None
        now, found = self._match.rounds, self._sitting.found.rounds
        if (len(found), len(found[-1].moves)) == (len(now), moves):
            return copy(found[-1])
        return now[-1].before(moves)

    def _can_mark(self, moves: int) -> bool:
        in_reach = not self._sitting.stored.waiting and moves <= len(self._match.rounds[-1].moves)
        return in_reach and is_past_opening(self._match, self._seat, moves)
