"""Asking for a review, and who may see how much of one."""

import secrets
import threading
from copy import deepcopy
from dataclasses import dataclass

from cachetools import LRUCache, cached

from cassino.coach.reviews.review import Review, ReviewedMove
from cassino.game.errors import RecordError
from cassino.game.record import Record, computer_tag, player_tag, read_record, write_record
from cassino.hosting.errors import (
    NoSuchMatchError,
    NoSuchReviewError,
    NotAllowedError,
    OutOfStepError,
)
from cassino.hosting.matches.live import LiveMatches
from cassino.hosting.matches.records import when_revealed
from cassino.hosting.matches.replays import ROWS_A_MATCH
from cassino.hosting.matches.sitting import Sitting
from cassino.hosting.people.names import read_name
from cassino.hosting.people.shown_names import BadNameError
from cassino.players.levels import LEVELS
from cassino.store import reviews
from cassino.store.database.transactions import Database
from cassino.store.reviews import StoredReview
from cassino.text import Message

MOST_ROUNDS = 100
MOST_UPLOADS = 100
REMEMBERED_MOVES = 30_000
"""Of the records that were stepped through last."""


@cached(LRUCache(REMEMBERED_MOVES, lambda record: record.match.ply + ROWS_A_MATCH), lock=threading.Lock())
def _read_stored(text: str) -> Record:
    return read_record(text, may_stop=True)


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

    @property
    def record(self) -> Record:
        """Other requests share it, so play only on a copy of its match."""
        return _read_stored(self.stored.record)

    @property
    def levels(self) -> list[str | None]:
        """By seat."""
        return [self.record.tags.get(computer_tag(seat)) for seat in range(self.record.match.rules.seats)]

    @property
    def is_outdated(self) -> bool:
        """Whether the first release made it, so that its reasons do not compare the two moves."""
        return bool(self.result and any("claims" not in move for move in self.result["moves"]))

    @property
    def sealed_until(self) -> Message | None:
        """While a daily is open, its other hands, its seed and its link stay closed."""
        return when_revealed(self.sitting) if self.sitting and not self.sitting.revealed else None

    def require_revealed(self) -> None:
        if self.sealed_until:
            raise OutOfStepError(Message("That opens {when}.", when=self.sealed_until))

    def require_alive(self) -> None:
        if self.result is None and not self.stored.waiting:
            raise OutOfStepError(
                Message("The coach couldn't finish this review. Your match is saved.")
                if self.stored.match_id
                else Message("The coach couldn't finish this review. The record may take too long to judge.")
            )

    def require_result(self) -> Review:
        if self.result is None:
            raise OutOfStepError(Message("This review is still being made."))
        return self.result

    def require_judged(self, step: int) -> ReviewedMove:
        for move in self.require_result()["moves"]:
            if move["step"] == step:
                return move
        raise OutOfStepError(Message("This review judges no such move."))


def review_of_match(
    matches: LiveMatches, match_id: str, visitor: int | None, seat: int | None = None
) -> Reading:
    """The review of the visitor's finished match, which joins the queue if it is new.

    `seat` chooses between the people on a shared device.
    """
    sitting = matches.resume(match_id, visitor)
    if not sitting.match.over:
        raise OutOfStepError(Message("A match can be reviewed once it is over."))
    seat = sitting.seat if seat is None else seat
    if seat not in sitting.own_seats:
        raise NotAllowedError(Message("You can review only a seat that you played."))
    stored = reviews.find_of_match(matches.database, sitting.id, seat)
    if stored is None:
        levels = {computer_tag(other): level for other, level in enumerate(sitting.levels) if level}
        _enqueue(matches, sitting.player, sitting.id, seat, write_record(sitting.match, levels))
        stored = reviews.find_of_match(matches.database, sitting.id, seat)
    if stored is None:
        raise NoSuchMatchError
    return Reading(stored, sitting=sitting)


def read_upload(saved: bytes) -> Record:
    """Of its tags only the seats' names and levels are kept, and only those that are fit to show."""
    record = read_record(saved, most_rounds=MOST_ROUNDS, may_stop=True)
    if not record.match.ply:
        raise RecordError(Message("This record has no moves to review."))
    kept = {}
    for seat in range(record.match.rules.seats):
        if (level := record.tags.get(computer_tag(seat), "")) in LEVELS:
            kept[computer_tag(seat)] = level
        try:
            kept[player_tag(seat)] = read_name(record.tags.get(player_tag(seat), ""))
        except BadNameError:
            continue
    return Record(record.match, kept)


def review_upload(matches: LiveMatches, player: int, record: Record, seat: int) -> str:
    """The id of the review, which is that of the same record and seat if they were sent before."""
    text = write_record(record.match, record.tags, may_stop=True)
    earlier = reviews.uploads_of(matches.database, player)
    if same := [upload.id for upload in earlier if (upload.record, upload.seat) == (text, seat)]:
        return same[0]
    if len(earlier) >= MOST_UPLOADS:
        raise OutOfStepError(
            Message(
                "You have {most_uploads} reviewed records. Delete one to make room.",
                most_uploads=MOST_UPLOADS,
            )
        )
    matches.room.for_addition(record.match.ply)
    return _enqueue(matches, player, None, seat, text)


def _enqueue(matches: LiveMatches, player: int, match_id: str | None, seat: int, record: str) -> str:
    stored = StoredReview(secrets.token_hex(8), player, match_id, seat, record, matches.now())
    with matches.room.reviews.asking_for(stored.id) as neighbours:
        reviews.enqueue(matches.database, stored, neighbours)
    return stored.id


def open_review(matches: LiveMatches, key: str, visitor: int | None) -> Reading:
    """A review's own id answers only its player; its shared link's answers anyone."""
    stored = reviews.find_by_key(matches.database, key)
    if stored is None or (key == stored.id and visitor != stored.player_id):
        raise NoSuchReviewError
    if key == stored.share_id:
        return Reading(stored, is_own=False)
    return Reading(stored, sitting=matches.find(stored.match_id, visitor) if stored.match_id else None)


def open_own_review(matches: LiveMatches, key: str, visitor: int | None) -> Reading:
    reading = open_review(matches, key, visitor)
    if not reading.is_own:
        raise NoSuchReviewError
    return reading


def result_to_give_out(matches: LiveMatches, stored: StoredReview) -> Review | None:
    """While a daily is open, without the deals of its lines, which may be the other hand itself."""
    result: Review | None = deepcopy(stored.result)
    match = matches.stored(stored.match_id) if stored.match_id else None
    if result and match and match.day and not matches.sit(match, stored.player_id).revealed:
        for move in result["moves"]:
            move.pop("line_cards", None)
    return result


def ask_again(matches: LiveMatches, reading: Reading) -> None:
    """Start afresh on a review that was given up, or is outdated."""
    if not reading.stored.waiting and (reading.result is None or reading.is_outdated):
        with matches.room.reviews.asking_for(reading.stored.id) as neighbours:
            reviews.revive(matches.database, reading.stored, neighbours)


def share_review(database: Database, reading: Reading) -> str:
    reading.require_revealed()
    share_id = reviews.share(database, reading.stored.id, secrets.token_hex(16))
    if share_id is None:
        raise NoSuchReviewError
    return share_id


def stop_sharing(database: Database, reading: Reading) -> None:
    reviews.unshare(database, reading.stored.id)


def delete_review(database: Database, reading: Reading) -> None:
    reviews.delete_review(database, reading.stored.id)


def uploads_of(database: Database, visitor: int | None) -> list[StoredReview]:
    return reviews.uploads_of(database, visitor) if visitor else []
