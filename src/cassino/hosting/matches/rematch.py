"""Playing again with a finished match's seats and rules."""

from cassino.hosting.errors import NotAllowedError, OutOfStepError
from cassino.hosting.friends.seating import come_back, join
from cassino.hosting.host import Host
from cassino.hosting.matches.set_up import new_id, started_if_full
from cassino.hosting.matches.sitting import Sitting
from cassino.store import seating
from cassino.store.matches import Seat, StoredMatch


def rematch(host: Host, match_id: str, player: int | None) -> Sitting:
    """The unfinished match that follows a finished one, set up now if there is none."""
    sitting = host.find(match_id, player)
    if sitting.mode == "daily":
        raise NotAllowedError("The daily has one attempt, so there is no rematch.")
    if not sitting.match.over:
        raise OutOfStepError("A rematch can begin once this match is over.")
    stored = sitting.stored
    while True:
        again = host.stored(stored.rematch_id) if stored.rematch_id else None
        if again and not again.finished_at:
            return _sit_again(host, again, sitting)
        if again and again.seat_of(player) is not None:
            stored = again  # That has been played too, so it is the one to follow.
            continue
        if seating.add_rematch(host.database, stored, _dealt_again(host, stored, sitting.player), host.now()):
            host.changes.announce(stored.id)
        stored = host.find(stored.id, player).stored


def _sit_again(host: Host, again: StoredMatch, before: Sitting) -> Sitting:
    if again.mode != "friends":
        return host.resume(again.id, before.player)
    if not again.waiting and again.seat_of(before.player) is None:
        raise OutOfStepError("The rematch has begun without you. You can set up a table of your own.")
    join(host, again.id, before.player, before.seat if before.seat in again.free_seats else None)
    return come_back(host, again.id, before.player)


def _dealt_again(host: Host, stored: StoredMatch, player: int) -> StoredMatch:
    """Each friend's seat is free until they ask for the rematch too. An archive match keeps its deals."""
    own = Seat(player, seen_at=host.now() if stored.mode == "friends" else None)
    seats = tuple(own if seat.player_id == player else Seat(level=seat.level) for seat in stored.seats)
    seed = stored.seed if stored.day else host.new_seed()
    again = StoredMatch(
        new_id(), stored.mode, stored.rules, seed, seats, day=stored.day, standard=stored.standard
    )
    return started_if_full(again, host.now())
