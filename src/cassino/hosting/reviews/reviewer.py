"""Works through the queue of reviews in the background, one at a time."""

import logging
import threading
import time

from cassino.coach.reviews.review import Review, without_steps
from cassino.hosting.host import Host
from cassino.hosting.reviews.budget import Coach, OverBudgetError, budget_for
from cassino.hosting.reviews.process import reviewing
from cassino.store import review_queue
from cassino.store.matches import standing
from cassino.store.reviews import StoredReview

ATTEMPTS = 3
REPORT_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Reviewer:
    def __init__(self, host: Host, coach: Coach) -> None:
        self._host = host
        self._coach = coach
        self._wanted = threading.Event()
        self._closing = False
        self._thread = threading.Thread(target=self._serve, name="reviewer", daemon=True)
        self._thread.start()

    def wake(self) -> None:
        """Look at the queue. Each request for an unmade review does, so a stale job is soon taken over."""
        self._wanted.set()

    def close(self) -> None:
        self._closing = True
        self.wake()
        self._thread.join()

    def _serve(self) -> None:
        while not self._closing:
            self._wanted.wait()
            self._wanted.clear()
            try:
                while not self._closing and (
                    job := review_queue.claim(self._host.database, self._host.now())
                ):
                    self._attempt(job)
            except Exception:
                logger.exception("A review was interrupted, and will be taken up again when it is asked for")

    def _attempt(self, job: StoredReview) -> None:
        database = self._host.database
        made = OverBudgetError() if job.attempt > ATTEMPTS else self._make(job)
        if made is None:
            review_queue.release(database, job)
        elif isinstance(made, OverBudgetError):
            review_queue.give_up(database, job)
        else:
            review_queue.finish(database, job, without_steps(made, self._stand_in_steps(job)))

    def _stand_in_steps(self, job: StoredReview) -> set[int]:
        stored = self._host.stored(job.match_id) if job.match_id else None
        return {step for step, row in enumerate(standing(stored.moves) if stored else ()) if row.stand_in}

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
                    if not review_queue.report(self._host.database, job, percent, self._host.now()):
                        break
        return None
