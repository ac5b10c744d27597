"""Waking those who watch a match. It says only when to look: what has changed is in the store."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial


class Changes:
    """Reaches the watchers in this process. Those elsewhere find out when they next look by themselves."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._wakers: dict[str, set[Callable[[], object]]] = {}

    def announce(self, match_id: str) -> None:
        """Call it from any thread, once the change is committed."""
        with self._lock:
            for wake in self._wakers.get(match_id, ()):
                wake()

    def announce_all(self) -> None:
        with self._lock:
            watched = list(self._wakers)
        for match_id in watched:
            self.announce(match_id)

    @contextmanager
    def watching(self, match_id: str) -> Iterator[asyncio.Event]:
        """An event that each announcement sets. Clear it before looking, so that none is missed."""
        changed = asyncio.Event()
        wake = partial(asyncio.get_running_loop().call_soon_threadsafe, changed.set)
        with self._lock:
            self._wakers.setdefault(match_id, set()).add(wake)
        try:
            yield changed
        finally:
            with self._lock:
                self._wakers[match_id].remove(wake)
                if not self._wakers[match_id]:
                    del self._wakers[match_id]
