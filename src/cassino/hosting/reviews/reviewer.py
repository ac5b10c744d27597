"""Works through the queue of reviews in the background, two at a time.

One of the two takes only played matches, so that a long upload holds none of them up.
"""

import logging
import threading
import time

from cassino.coach.reviews.review import Review, without_steps
from cassino.game.rules import Rules
from cassino.hosting.matches.replays import not_undone
from cassino.hosting.moments import Clock
from cassino.hosting.reviews.budget import Coach, OverBudgetError, budget_for
from cassino.hosting.reviews.process import reviewing
from cassino.store import reviews
from cassino.store.database.transactions import Database
from cassino.store.matches import find_match
from cassino.store.reviews import StoredReview

ATTEMPTS = 3
REPORT_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Reviewer:
    def __init__(self, database: Database, now: Clock, coach: Coach) -> None:
        self._database = database
        self._now = now
        self._coach = coach
        self._closing = False
        self._wanted = {uploads: threading.Event() for uploads in (True, False)}
        self._threads = [
            threading.Thread(target=self._serve, args=[uploads], name="reviewer", daemon=True)
            for uploads in self._wanted
        ]
        for thread in self._threads:
            thread.start()

    def wake(self) -> None:
        """Look at the queue. Each request for an unmade review does, so a stale job is soon taken over."""
        for wanted in self._wanted.values():
            wanted.set()

    def close(self) -> None:
        self._closing = True
        self.wake()
        for thread in self._threads:
            thread.join()

    def _serve(self, uploads: bool) -> None:
        while not self._closing:
            self._wanted[uploads].wait()
            self._wanted[uploads].clear()
            try:
                while not self._closing and (
                    job := reviews.claim(self._database, self._now(), uploads=uploads)
                ):
                    self._attempt(job)
            except Exception:
                logger.exception("A review was interrupted, and will be taken up again when it is asked for")

    def _attempt(self, job: StoredReview) -> None:
        made = OverBudgetError() if job.attempt > ATTEMPTS else self._make(job)
        if made is None:
            reviews.release(self._database, job)
        elif isinstance(made, OverBudgetError):
            reviews.give_up(self._database, job)
        else:
            reviews.finish(self._database, job, self._without_stand_ins(job, made))

    def _without_stand_ins(self, job: StoredReview, made: Review) -> Review:
        if not (stored := find_match(self._database, job.match_id) if job.match_id else None):
            return made
        steps = {step for step, row in enumerate(not_undone(stored.moves)) if row.stand_in}
        return without_steps(made, steps, Rules.from_stored(stored.rules))

    def _make(self, job: StoredReview) -> Review | OverBudgetError | None:
        """None if the process died, the job was taken over, or the server is stopping."""
        percent, reported = 0, time.monotonic()
        with reviewing(job.record, job.seat, self._coach, budget_for(played=bool(job.match_id))) as pipe:
            while not self._closing:
                try:
                    message: int | Review | OverBudgetError = (
                        pipe.recv() if pipe.poll(REPORT_SECONDS) else percent
                    )
                except (EOFError, OSError):
                    break
                if not isinstance(message, int):
                    return message
                percent = message
                if time.monotonic() - reported >= REPORT_SECONDS:
                    reported = time.monotonic()
                    if not reviews.report(self._database, job, percent, self._now()):
                        break
        return None
