"""The few things that one may say at a table. A seat keeps only its latest, and each page words it."""

from dataclasses import replace
from datetime import timedelta
from typing import Literal

from cassino.hosting.errors import BusyError, NotAllowedError, OutOfStepError
from cassino.hosting.friends.seating import change_seats
from cassino.hosting.matches.live import LiveMatches
from cassino.hosting.matches.sitting import Sitting
from cassino.store.stored import StoredMatch
from cassino.text import Message

Reaction = Literal["luck", "nice", "wow", "oops", "thanks", "good_game"]
BETWEEN_REACTIONS = timedelta(seconds=5)


def react(matches: LiveMatches, match_id: str, player: int | None, reaction: Reaction) -> Sitting:
    """The pause is judged on the stored seat, so it holds whichever server is asked."""

    def said(sitting: Sitting) -> StoredMatch:
        own = sitting.stored.seats[sitting.seat]
        if sitting.stored.waiting:
            raise OutOfStepError(Message("Play starts when every seat is taken."))
        if own.reacted_at and abs(sitting.now - own.reacted_at) < BETWEEN_REACTIONS:
            raise BusyError(Message("Wait a few seconds between reactions."))
        return sitting.stored.with_seat(sitting.seat, replace(own, reaction=reaction, reacted_at=sitting.now))

    if not matches.find(match_id, player).stored.is_live:
        raise NotAllowedError(Message("Reactions are for people who play in their own browsers."))
    change_seats(matches, match_id, player, said)
    return matches.find(match_id, player)
