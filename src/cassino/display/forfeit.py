"""A resignation or a loss on time, in words."""

from cassino.display.viewer import Viewer
from cassino.game.match import Forfeit
from cassino.text import Message


def told_forfeit(forfeit: Forfeit, viewer: Viewer) -> Message:
    """It has no full stop."""
    name = viewer.names[forfeit.seat]
    yours, theirs = {
        "resigned": (Message("You resigned"), Message("{name} resigned", name=name)),
        "time": (Message("You ran out of time"), Message("{name} ran out of time", name=name)),
    }[forfeit.cause]
    return yours if viewer.is_you(forfeit.seat) else theirs
