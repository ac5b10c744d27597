"""The record of a stored match."""

from collections import Counter

from cassino.game.record import COPIED, bot_tag, computer_tag, player_tag, write_record
from cassino.hosting.clocks.allowance import STAND_IN
from cassino.hosting.daily.days import closes_at
from cassino.hosting.errors import OutOfStepError
from cassino.hosting.matches.seat_names import seat_names
from cassino.hosting.matches.sitting import Sitting
from cassino.hosting.moments import written
from cassino.store.stored import BY_THE_CLOCK
from cassino.text import Message, counted


def record_text(sitting: Sitting, name: str) -> str:
    """`name` is the player's. A record shows the seed and every hand, so it waits for those."""
    if not sitting.revealed:
        raise OutOfStepError(Message("The record opens {when}.", when=when_revealed(sitting)))
    tags = {}
    if sitting.day:
        tags["Event"] = f"Daily {sitting.day}" + ("" if sitting.ranked else ", unranked")
    if sitting.mode == "quick":
        tags["Event"] = "Quick match"
    if sitting.stored.clock:
        tags["Clock"] = f"{sitting.stored.clock} seconds a move"
    if sitting.practice:
        tags["Practice"] = "yes"
    # An undo may have gone back into the copied moves.
    if copied := sum(ply < sitting.stored.copied for ply in sitting.plies):
        tags[COPIED] = str(copied)
    if sitting.finished_at:
        tags["Date"] = f"{sitting.finished_at:%Y-%m-%d}"
    names = list(map(str, seat_names(sitting.stored)))
    if sitting.mode != "local" and not sitting.stored.seats[sitting.seat].bot:
        names[sitting.seat] = name
    tags |= {player_tag(seat): names[seat] for seat, level in enumerate(sitting.levels) if not level}
    tags |= {computer_tag(seat): level for seat, level in enumerate(sitting.levels) if level}
    tags |= {bot_tag(seat): "yes" for seat, place in enumerate(sitting.stored.seats) if place.bot}
    tags |= _stand_in_tags(sitting)
    tags["Engine"] = sitting.engine
    return write_record(sitting.match, tags)


def _stand_in_tags(sitting: Sitting) -> dict[str, str]:
    """Not as that seat's computer, or the verifier would expect its choices in the person's own moves too."""
    tags = {}
    for seat in range(sitting.match.rules.seats):
        stand_ins = (row.stand_in for row in sitting.rows if row.seat == seat and row.stand_in)
        if made := Counter(STAND_IN if each == BY_THE_CLOCK else each for each in stand_ins):
            parts = (f"{counted(moves, 'move')} by {level}" for level, moves in made.items())
            tags[f"StandIn{seat + 1}"] = ", ".join(parts)
    return tags


def when_revealed(sitting: Sitting) -> Message:
    if sitting.day is None or sitting.day_closed:
        return Message("when the match is over")
    moment = written(closes_at(sitting.day))
    if sitting.match.over:
        return Message("when this daily has closed, at {moment}", moment=moment)
    return Message("when the match is over and this daily has closed, at {moment}", moment=moment)
