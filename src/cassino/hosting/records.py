"""The record of a stored match."""

from cassino.game.record import computer_tag, player_tag, write_record
from cassino.hosting.daily import closes_at
from cassino.hosting.errors import OutOfStepError
from cassino.hosting.sitting import Sitting


def record_text(sitting: Sitting, name: str) -> str:
    """`name` is the player's. A record shows the seed and every hand, so it waits for those."""
    if not sitting.revealed:
        raise OutOfStepError(f"The record opens {when_revealed(sitting)}.")
    tags = {}
    if sitting.day:
        tags["Event"] = f"Daily {sitting.day}" + ("" if sitting.ranked else ", unranked")
    if sitting.practice:
        tags["Practice"] = "yes"
    if sitting.finished_at:
        tags["Date"] = f"{sitting.finished_at:%Y-%m-%d}"
    tags[player_tag(sitting.seat)] = name
    tags |= {computer_tag(seat): level for seat, level in enumerate(sitting.levels) if level}
    tags["Engine"] = sitting.engine
    return write_record(sitting.match, tags)


def when_revealed(sitting: Sitting) -> str:
    if sitting.day is None or sitting.now >= closes_at(sitting.day):
        return "when the match is over"
    closing = f"this daily has closed, at {closes_at(sitting.day):%H:%M UTC on %Y-%m-%d}"
    return f"when {closing}" if sitting.match.over else f"when the match is over and {closing}"
