"""Sitting down at a friends' match, leaving it, and giving seats to the computer."""

from collections.abc import Callable
from dataclasses import replace

from cassino.game.position import check_seat
from cassino.game.rules import Rules
from cassino.hosting.errors import NoSuchInvitationError, NotAllowedError, OutOfStepError
from cassino.hosting.matches.live import LiveMatches
from cassino.hosting.matches.set_up import started_if_full
from cassino.hosting.matches.sitting import Sitting
from cassino.store.friends import delete_match
from cassino.store.stored import Seat, StoredMatch
from cassino.text import Message


def find_invited(matches: LiveMatches, match_id: str) -> StoredMatch:
    """A friends' match, for anyone who has its id."""
    stored = matches.stored(match_id)
    if stored is None or stored.mode != "friends":
        raise NoSuchInvitationError
    return stored


def seat_for(stored: StoredMatch, wanted: int | None) -> int:
    """The seat that a newcomer would get."""
    if not stored.free_seats:
        raise OutOfStepError(
            Message("Sorry, every seat at this table is taken. You can set up a table of your own.")
        )
    if wanted is None:
        return stored.free_seats[0]
    check_seat(Rules.from_stored(stored.rules), wanted)
    if wanted not in stored.free_seats:
        raise OutOfStepError(Message("That seat has been taken. Choose another."))
    return wanted


def join(
    matches: LiveMatches, match_id: str, player: int, wanted: int | None = None, *, bot: bool = False
) -> Sitting:
    while (stored := find_invited(matches, match_id)).seat_of(player) is None:
        _reseat(
            matches, stored.with_seat(seat_for(stored, wanted), Seat(player, seen_at=matches.now(), bot=bot))
        )
    return matches.resume(match_id, player)


def give_to_computer(
    matches: LiveMatches, match_id: str, player: int | None, seat: int, level: str
) -> Sitting:
    def given(sitting: Sitting) -> StoredMatch:
        check_seat(sitting.match.rules, seat)
        stored, place = sitting.stored, sitting.stored.seats[seat]
        if sitting.mode == "quick":
            raise NotAllowedError(Message("A quick match is between two people, so its seats stay theirs."))
        if place.level or place.stand_in:
            return stored
        if sitting.may_hand_over(seat):
            return stored.with_seat(
                seat, Seat(level=level) if stored.waiting else replace(place, stand_in=level)
            )
        if seat in stored.free_seats:
            raise NotAllowedError(Message("Only the host can give a free seat to the computer."))
        raise OutOfStepError(
            Message(
                "The computer can take over only while you are playing, from someone who has left or has "
                "not moved for two minutes."
            )
        )

    change_seats(matches, match_id, player, given)
    return matches.resume(match_id, player)


def leave(matches: LiveMatches, match_id: str, player: int | None) -> Sitting:
    def left(sitting: Sitting) -> StoredMatch:
        stored, seat = sitting.stored, sitting.seat
        return stored.with_seat(
            seat, Seat() if stored.waiting else replace(stored.seats[seat], has_left=True)
        )

    sitting = change_seats(matches, match_id, player, left)
    if not sitting.stored.waiting:
        return matches.find(match_id, player)
    # The match is no longer theirs to look at, so this is their last sight of it.
    sitting.stored = replace(left(sitting), revision=sitting.stored.revision + 1)
    return sitting


def come_back(matches: LiveMatches, match_id: str, player: int | None) -> Sitting:
    def back(sitting: Sitting) -> StoredMatch:
        stored, own = sitting.stored, sitting.stored.seats[sitting.seat]
        if own.stand_in and sitting.turn == sitting.seat:  # The time so far was the stand-in's.
            stored = replace(stored, turn_restarted_at=sitting.now)
        return stored.with_seat(sitting.seat, replace(own, has_left=False, stand_in=None, dismissed=False))

    change_seats(matches, match_id, player, back)
    return matches.resume(match_id, player)


def change_seats(
    matches: LiveMatches, match_id: str, player: int | None, changed: Callable[[Sitting], StoredMatch]
) -> Sitting:
    """Keep a change of seats, judging it afresh after a lost race. Returns what it was judged on."""
    while True:
        sitting = matches.attend(match_id, player)
        if not sitting.stored.is_live:
            raise NotAllowedError(Message("Seats change hands only at a table with friends."))
        stored = changed(sitting)
        if stored == sitting.stored or _reseat(matches, stored):
            return sitting


def _reseat(matches: LiveMatches, stored: StoredMatch) -> bool:
    if any(seat.player_id for seat in stored.seats):
        return matches.reseat(started_if_full(stored, matches.now()))
    kept = delete_match(matches.database, stored)
    matches.changes.announce(stored.id)
    return kept
