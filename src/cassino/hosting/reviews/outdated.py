"""Reviews that the first release stored, which say less than today's."""

from dataclasses import replace

from cassino.coach.reviews.review import Review, completed
from cassino.game.record import read_record
from cassino.hosting.processes.thinking import Thinker
from cassino.hosting.reviews.reading import Reading
from cassino.store import reviews
from cassino.store.database.transactions import Database


def with_every_field(database: Database, thinker: Thinker, reading: Reading) -> Reading:
    """A program is promised themes, lines and the margin's parts, so an old review gains them, once."""
    review, stored = reading.require_result(), reading.stored
    if "margin" not in review or "their_errors" in review:
        return reading
    review = thinker.run(_completed, review, stored.record, stored.seat)
    reviews.finish(database, stored, review)
    return replace(reading, stored=replace(stored, result=review))


def _completed(review: Review, record: str, seat: int) -> Review:
    return completed(review, read_record(record).match, seat)
