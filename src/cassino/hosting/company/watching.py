"""Watching a friends' table, which takes the leave of every person at it."""

from dataclasses import replace

from cassino.hosting.errors import NoSuchMatchError, NotAllowedError
from cassino.hosting.friends.seating import change_seats
from cassino.hosting.matches.live import LiveMatches
from cassino.hosting.matches.sitting import Sitting
from cassino.store.stored import StoredMatch
from cassino.text import Message


class NotWatchableError(NoSuchMatchError):
    sentence = Message("This table can’t be watched. Everyone who plays at it has to allow that.")


def yet_to_allow(stored: StoredMatch) -> list[int]:
    """The seats whose leave is missing. A bot has no say."""
    return [
        n for n, seat in enumerate(stored.seats) if seat.player_id and not (seat.allows_watching or seat.bot)
    ]


def may_be_watched(stored: StoredMatch) -> bool:
    """Somebody must have said so, or a table that only bots are left at would open by itself."""
    is_full = stored.mode == "friends" and not stored.waiting
    return is_full and any(seat.allows_watching for seat in stored.seats) and not yet_to_allow(stored)


def allow_watching(matches: LiveMatches, match_id: str, player: int | None, allowed: bool) -> Sitting:
    def decided(sitting: Sitting) -> StoredMatch:
        own = sitting.stored.seats[sitting.seat]
        return sitting.stored.with_seat(sitting.seat, replace(own, allows_watching=allowed))

    if matches.find(match_id, player).mode != "friends":
        raise NotAllowedError(Message("Only a table with friends can be watched."))
    change_seats(matches, match_id, player, decided)
    return matches.find(match_id, player)


def find_watched(matches: LiveMatches, match_id: str) -> Sitting:
    """The first person's sitting, hand and all, so the caller must pick from it only what everyone sees."""
    stored = matches.stored(match_id)
    if stored is None or not may_be_watched(stored):
        raise NotWatchableError
    return matches.sit(stored, next(seat.player_id for seat in stored.seats if seat.player_id))


def watched_rematch(matches: LiveMatches, sitting: Sitting) -> str | None:
    """Until it is full its id is an invitation, which a watcher has not been given."""
    again = matches.stored(sitting.stored.rematch_id) if sitting.stored.rematch_id else None
    return again.id if again and may_be_watched(again) else None
