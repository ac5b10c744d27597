"""A chore that a server does again and again, in the background."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cassino.store.errors import DatabaseAwayError

logger = logging.getLogger(__name__)


@contextmanager
def repeating(
    name: str, chore: Callable[[threading.Event], object], seconds: float, *, at_once: bool = True
) -> Iterator[None]:
    """It goes on after any failure. A long chore should stop once the event that it is given is set."""
    closing = threading.Event()

    def repeat() -> None:
        pause = 0 if at_once else seconds
        while not closing.wait(pause):
            pause = seconds
            try:
                chore(closing)
            except DatabaseAwayError:
                pass  # Requests report that.
            except Exception:
                logger.exception(
                    "A chore failed, and will be tried again", extra={"details": {"chore": name}}
                )

    thread = threading.Thread(target=repeat, name=name, daemon=True)
    thread.start()
    try:
        yield
    finally:
        closing.set()
        thread.join()
