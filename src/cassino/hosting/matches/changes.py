"""Waking those who watch a match. It says only when to look: what has changed is in the store."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from cassino.store.database.transactions import Database
from cassino.store.errors import DatabaseAwayError
from cassino.store.friends import changed_matches

RETRY_SECONDS = 0.25


class Changes:
    """Announcements reach this process's watchers. While it has any, a thread relays other processes'."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = threading.Lock()
        self._wakers: dict[str, set[Callable[[], object]]] = {}
        self._relaying = False

    def announce(self, match_id: str) -> None:
        """Call it from any thread, once the change is committed."""
        with self._lock:
            for wake in self._wakers.get(match_id, ()):
                wake()

    def announce_all(self) -> None:
        for match_id in self._watched():
            self.announce(match_id)

    @contextmanager
    def watching(self, match_id: str) -> Iterator[asyncio.Event]:
        """An event that each announcement sets. Clear it before looking, so that none is missed."""
        changed = asyncio.Event()
        wake = partial(asyncio.get_running_loop().call_soon_threadsafe, changed.set)
        with self._lock:
            self._wakers.setdefault(match_id, set()).add(wake)
            if not self._relaying:
                threading.Thread(target=self._relay, name="relay", daemon=True).start()
                self._relaying = True
        try:
            yield changed
        finally:
            with self._lock:
                self._wakers[match_id].remove(wake)
                if not self._wakers[match_id]:
                    del self._wakers[match_id]

    def _watched(self) -> list[str]:
        with self._lock:
            return list(self._wakers)

    def _relay(self) -> None:
        while self._keep_relaying():
            try:
                for changed in changed_matches(self._database, self._watched):
                    for match_id in changed:
                        self.announce(match_id)
                    if not self._keep_relaying():
                        return
            except Exception as error:  # If this thread ended, nothing would start it again.
                if not isinstance(error, DatabaseAwayError):
                    logging.getLogger(__name__).exception("Relaying changes failed")
                time.sleep(RETRY_SECONDS)

    def _keep_relaying(self) -> bool:
        with self._lock:
            self._relaying = bool(self._wakers)
            return self._relaying
