"""Playing again with a finished match's seats and rules."""

from dataclasses import replace

from cassino.hosting.errors import NotAllowedError, OutOfStepError
from cassino.hosting.friends import come_back, find_table, join
from cassino.hosting.host import Host
from cassino.hosting.sitting import Sitting
from cassino.hosting.tables import new_id, started_if_full
from cassino.store import seating
from cassino.store.matches import Seat, StoredMatch


def rematch(host: Host, match_id: str, player: int | None) -> Sitting:
    """The match that follows a finished one, dealt now if nobody has asked for it before."""
    while True:
        sitting = host.find(match_id, player)
        stored = sitting.stored
        if stored.mode == "daily":
            raise NotAllowedError("The daily has one attempt, so there is no rematch.")
        if not sitting.match.over:
            raise OutOfStepError("A rematch can begin once this match is over.")
        if stored.rematch_id and host.stored(stored.rematch_id):
            break
        if seating.add_rematch(host.database, stored, _dealt_again(host, sitting), host.now()):
            host.changes.announce(match_id)
    if stored.mode != "friends":
        return host.resume(stored.rematch_id, player)
    is_free = sitting.seat in find_table(host, stored.rematch_id).free_seats
    join(host, stored.rematch_id, sitting.player, sitting.seat if is_free else None)
    return come_back(host, stored.rematch_id, player)


def _dealt_again(host: Host, sitting: Sitting) -> StoredMatch:
    """The seat of someone who has deleted their data is free again. An archive match keeps its deals."""
    stored = sitting.stored
    seats = tuple(
        replace(seat, stand_in=None) if seat.player_id else Seat(level=seat.level) for seat in stored.seats
    )
    seed = stored.seed if stored.day else host.new_seed()
    again = StoredMatch(
        new_id(), stored.mode, stored.rules, seed, seats, day=stored.day, standard=stored.standard
    )
    if again.free_seats:  # The table must wait, and a host who has left would never fill it.
        for number, seat in enumerate(seats):
            if seat.has_left and number != sitting.seat:
                again = again.with_seat(number, Seat())
    return started_if_full(again, host.now())
