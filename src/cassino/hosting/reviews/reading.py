"""Asking for a review, and who may see how much of one."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from cassino.coach.reviews.review import Review
from cassino.game.record import Record, computer_tag, player_tag, read_record, write_record
from cassino.hosting.errors import BusyError, NoSuchMatchError, NotAllowedError, OutOfStepError
from cassino.hosting.host import Host
from cassino.hosting.matches.records import when_revealed
from cassino.hosting.matches.sitting import Sitting
from cassino.hosting.people.names import BadNameError, read_name
from cassino.players.levels import LEVELS
from cassino.store import review_queue, reviews
from cassino.store.reviews import StoredReview

MOST_ROUNDS = 100
MOST_UPLOADS = 100


class NoSuchReviewError(NoSuchMatchError):
    def __str__(self) -> str:
        return "There is no such review. It may be someone else's, or no longer shared."


@dataclass(frozen=True)
class Reading:
    """A review as one visitor may see it."""

    stored: StoredReview
    is_own: bool = True
    sitting: Sitting | None = None
    """The visitor's own match, if the review is of one."""

    @property
    def key(self) -> str | None:
        return self.stored.id if self.is_own else self.stored.share_id

    @property
    def result(self) -> Review | None:
        result: Review | None = self.stored.result
        return result

    @cached_property
    def record(self) -> Record:
        return read_record(self.stored.record)

    @property
    def sealed_until(self) -> str | None:
        """While a daily is open, its other hands, its seed and its link stay closed."""
        return when_revealed(self.sitting) if self.sitting and not self.sitting.revealed else None

    def require_revealed(self) -> None:
        if self.sealed_until:
            raise OutOfStepError(f"That opens {self.sealed_until}.")

    def require_alive(self) -> None:
        if self.result is None and not self.stored.waiting:
            cause = (
                "Your match is saved." if self.stored.match_id else "The record may take too long to judge."
            )
            raise OutOfStepError(f"The coach couldn't finish this review. {cause}")

    def require_result(self) -> Review:
        if self.result is None:
            raise OutOfStepError("This review is still being made.")
        return self.result


def review_of_match(host: Host, match_id: str, visitor: int | None, seat: int | None = None) -> Reading:
    """The review of the visitor's finished match, which joins the queue if it is new.

    `seat` chooses between the people on a shared device.
    """
    sitting = host.resume(match_id, visitor)
    if not sitting.match.over:
        raise OutOfStepError("A match can be reviewed once it is over.")
    seat = sitting.seat if seat is None else seat
    if seat not in sitting.own_seats:
        raise NotAllowedError("You can review only a seat that you played.")
    stored = reviews.find_of_match(host.database, sitting.id, seat)
    if stored is None:
        levels = {computer_tag(other): level for other, level in enumerate(sitting.levels) if level}
        _enqueue(host, sitting.player, sitting.id, seat, write_record(sitting.match, levels))
        stored = reviews.find_of_match(host.database, sitting.id, seat)
    if stored is None:
        raise NoSuchMatchError
    return Reading(stored, sitting=sitting)


def read_upload(saved: bytes) -> Record:
    """Of its tags only the seats' names and levels are kept, and only those that are fit to show."""
    record = read_record(saved, most_rounds=MOST_ROUNDS)
    kept = {}
    for seat in range(record.match.rules.seats):
        if (level := record.tags.get(computer_tag(seat), "")) in LEVELS:
            kept[computer_tag(seat)] = level
        try:
            kept[player_tag(seat)] = read_name(record.tags.get(player_tag(seat), ""))
        except BadNameError:
            continue
    return Record(record.match, kept)


def review_upload(host: Host, player: int, record: Record, seat: int) -> str:
    """The id of the review, which is that of the same record and seat if they were sent before."""
    text = write_record(record.match, record.tags)
    earlier = reviews.uploads_of(host.database, player)
    if same := [upload.id for upload in earlier if (upload.record, upload.seat) == (text, seat)]:
        return same[0]
    if len(earlier) >= MOST_UPLOADS:
        raise OutOfStepError(f"You have {MOST_UPLOADS} reviewed records. Delete one to make room.")
    return _enqueue(host, player, None, seat, text)


def _enqueue(host: Host, player: int, match_id: str | None, seat: int, record: str) -> str:
    stored = StoredReview(secrets.token_hex(8), player, match_id, seat, record, host.now())
    with _room_in_queue():
        review_queue.enqueue(host.database, stored)
    return stored.id


@contextmanager
def _room_in_queue() -> Iterator[None]:
    try:
        yield
    except review_queue.QueueFullError as error:
        raise BusyError(str(error)) from error


def open_review(host: Host, key: str, visitor: int | None) -> Reading:
    """A review's own id answers only its player; its shared link's answers anyone."""
    stored = reviews.find_by_key(host.database, key)
    if stored is None or (key == stored.id and visitor != stored.player_id):
        raise NoSuchReviewError
    if key == stored.share_id:
        return Reading(stored, is_own=False)
    return Reading(stored, sitting=host.find(stored.match_id, visitor) if stored.match_id else None)


def open_own_review(host: Host, key: str, visitor: int | None) -> Reading:
    reading = open_review(host, key, visitor)
    if not reading.is_own:
        raise NoSuchReviewError
    return reading


def ask_again(host: Host, reading: Reading) -> None:
    """Start afresh on a review that was given up."""
    with _room_in_queue():
        review_queue.revive(host.database, reading.stored)


def share_review(host: Host, reading: Reading) -> str:
    reading.require_revealed()
    share_id = reviews.share(host.database, reading.stored.id, secrets.token_hex(16))
    if share_id is None:
        raise NoSuchReviewError
    return share_id
