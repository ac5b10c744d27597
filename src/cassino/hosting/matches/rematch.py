"""Playing again with a finished match's seats and rules."""

from dataclasses import replace

from cassino.hosting.errors import NotAllowedError, OutOfStepError
from cassino.hosting.friends.presence import has_gone
from cassino.hosting.friends.seating import come_back, join
from cassino.hosting.matches.live import LiveMatches
from cassino.hosting.matches.set_up import new_id, started_if_full
from cassino.hosting.matches.sitting import Sitting
from cassino.players.levels import ENGINE_VERSION
from cassino.store.friends import add_rematch
from cassino.store.stored import Seat, StoredMatch
from cassino.text import Message


def rematch(matches: LiveMatches, match_id: str, player: int | None) -> Sitting:
    """The unfinished match that follows a finished one, set up now if there is none."""
    sitting = matches.find(match_id, player)
    if sitting.mode == "daily":
        raise NotAllowedError(Message("The daily has one attempt, so there is no rematch."))
    if sitting.mode == "challenge":
        raise NotAllowedError(Message("A challenge has one attempt, so there is no rematch."))
    if not sitting.match.over:
        raise OutOfStepError(Message("A rematch can begin once this match is over."))
    stored = sitting.stored
    while True:
        again = matches.stored(stored.rematch_id) if stored.rematch_id else None
        if again and not again.finished_at:
            return _sit_again(matches, again, sitting)
        if again and again.seat_of(player) is not None:
            stored = again  # That has been played too, so it is the one to follow.
            continue
        matches.room.for_match(sitting.player)
        if add_rematch(
            matches.database, stored, _dealt_again(matches, stored, sitting.player), matches.now()
        ):
            matches.changes.announce(stored.id)
        stored = matches.find(stored.id, player).stored


def _sit_again(matches: LiveMatches, again: StoredMatch, before: Sitting) -> Sitting:
    if again.mode != "friends":
        return matches.resume(again.id, before.player)
    if not again.waiting and again.seat_of(before.player) is None:
        raise OutOfStepError(
            Message("The rematch has begun without you. You can set up a table of your own.")
        )
    wanted = before.seat if before.seat in again.free_seats else None
    join(matches, again.id, before.player, wanted, bot=before.stored.seats[before.seat].bot)
    return come_back(matches, again.id, before.player)


def _dealt_again(matches: LiveMatches, stored: StoredMatch, player: int) -> StoredMatch:
    """The seat of a friend who has gone is free until they ask too. An archive match keeps its deals.

    A stranger is asked first, and the two then meet as friends do, with the same clock.
    """
    strangers = stored.mode == "quick"

    def carried_over(seat: Seat) -> Seat:
        same = replace(
            seat,
            has_left=False,
            stand_in=None,
            dismissed=False,
            reaction=None,
            reacted_at=None,
            known_as=None,
        )
        if seat.player_id == player:
            return replace(same, seen_at=seat.seen_at and matches.now())
        return Seat() if strangers or has_gone(seat, matches.now()) else same

    seats = tuple(map(carried_over, stored.seats))
    seed = stored.seed if stored.day else matches.new_seed()
    again = StoredMatch(
        new_id(),
        "friends" if strangers else stored.mode,
        stored.rules,
        seed,
        seats,
        day=stored.day,
        engine=ENGINE_VERSION,
        standard=stored.standard,
        clock=stored.clock,
    )
    return started_if_full(again, matches.now())
