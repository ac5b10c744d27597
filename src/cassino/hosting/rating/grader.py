"""Works through the queue of grades in the background, one at a time."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from multiprocessing.connection import Connection

from cassino.coach.rating.grading import Grade, is_gradable
from cassino.game.rules import Rules
from cassino.hosting.matches.replays import not_undone
from cassino.hosting.moments import Clock
from cassino.hosting.rating.process import Played, grading
from cassino.players.levels import ENGINE_VERSION
from cassino.store import rating
from cassino.store.database.transactions import Database
from cassino.store.errors import DatabaseAwayError
from cassino.store.matches import find_match
from cassino.store.rating import Job

ATTEMPTS = 3
LOOK_SECONDS = 2
IDLE_SECONDS = 600
"""Starting the process costs several grades, so it is kept this long for the next match."""

logger = logging.getLogger(__name__)


def attempt(database: Database, job: Job, grade: Callable[[Played], Grade | None]) -> bool:
    """False if `grade` was interrupted."""
    stored = find_match(database, job.match_id) if job.attempt <= ATTEMPTS else None
    if stored is None or not is_gradable(rules := Rules.from_stored(stored.rules)):
        rating.pass_over(database, job)
        return True
    rows = not_undone(stored.moves)
    stand_in_steps = {step for step, row in enumerate(rows) if row.stand_in}
    made = grade(Played(rules, stored.seed, [row.move for row in rows], job.seat, stand_in_steps))
    if made:
        # Someone who has played the deals before may know better than the coach.
        errors = [] if stored.repeated else [error._asdict() for error in made.errors]
        rating.finish(database, job, ENGINE_VERSION, made.rounds, errors)
    return made is not None


class Grader:
    def __init__(self, database: Database, now: Clock) -> None:
        self._database = database
        self._now = now
        self._wanted = threading.Event()
        self._closing = False
        self._process = ExitStack()
        self._pipe: Connection | None = None
        self._thread = threading.Thread(target=self._serve, name="grader", daemon=True)
        self._thread.start()

    def wake(self) -> None:
        """Look at the queue now, because someone is waiting."""
        self._wanted.set()

    def close(self) -> None:
        self._closing = True
        self.wake()
        self._thread.join()

    def _serve(self) -> None:
        worked_at = time.monotonic()
        while not self._closing:
            try:
                while not self._closing and (job := rating.claim(self._database, self._now())):
                    if not attempt(self._database, job, self._grade):
                        self._end_process()
                        rating.release(self._database, job, tried=not self._closing)
                    worked_at = time.monotonic()
            except DatabaseAwayError:
                pass  # Requests report that, and the queue will still be there.
            except Exception:
                logger.exception("A match could not be graded, and will be tried again")
            if time.monotonic() - worked_at > IDLE_SECONDS:
                self._end_process()
            self._wanted.wait(LOOK_SECONDS)
            self._wanted.clear()
        self._end_process()

    def _grade(self, played: Played) -> Grade | None:
        """None if the process died, or the server is stopping."""
        self._pipe = self._pipe or self._process.enter_context(grading())
        try:
            self._pipe.send(played)
            while not self._closing:
                if self._pipe.poll(0.2):
                    grade: Grade = self._pipe.recv()
                    return grade
        except (EOFError, OSError):
            logger.warning("The process that grades matches has died")
        return None

    def _end_process(self) -> None:
        self._process.close()
        self._pipe = None
