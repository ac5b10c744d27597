"""Where the computer thinks. Compiled search holds the GIL, so a long one gets a process of its own."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TypeVar

from cassino.game.moves import Move
from cassino.game.view import View
from cassino.hosting.errors import BusyError
from cassino.hosting.processes.children import ThinkingContext
from cassino.players.levels import LEVELS
from cassino.text import Message

SLOW_LEVELS = frozenset({"hard"})
WORKERS = min(4, max(1, (os.cpu_count() or 1) - 1))
"""One core is left to the server."""
ATTEMPTS = 3
PLACES = 16
"""Requests that may wait for a worker. Each holds one of the server's 40 threads, and the rest stay free."""

Answer = TypeVar("Answer")


class Thinker:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._pool: ProcessPoolExecutor | None = None
        self._places = threading.BoundedSemaphore(PLACES)

    def place_for(self, levels: Iterable[str | None]) -> AbstractContextManager[None]:
        """A place in the queue if any of these levels is slow, or a refusal at once if the queue is full."""
        return nullcontext() if SLOW_LEVELS.isdisjoint(levels) else self._place()

    def choose(self, level: str, view: View, seed: int) -> Move:
        """A request calls this while it holds its `place_for` the level."""
        if level not in SLOW_LEVELS:
            return _choose(level, view, seed)
        return self._in_worker(_choose, level, view, seed)

    def run(self, function: Callable[..., Answer], *args: object) -> Answer:
        """Queue for a worker process, and call a module's function there."""
        with self._place():
            return self._in_worker(function, *args)

    @contextmanager
    def _place(self) -> Iterator[None]:
        if not self._places.acquire(blocking=False):
            raise BusyError(Message("The computer is busy. Your match is saved, so try again in a moment."))
        try:
            yield
        finally:
            self._places.release()

    def _in_worker(self, function: Callable[..., Answer], *args: object) -> Answer:
        """The function is called again if the worker dies."""
        for _ in range(ATTEMPTS):
            pool = self._working_pool()
            try:
                return pool.submit(function, *args).result()
            except BrokenExecutor:
                self._discard(pool)
        raise BusyError(
            Message("The computer was interrupted. Your match is saved, so try again in a moment.")
        )

    def close(self) -> None:
        with self._lock:
            if self._pool is not None:
                self._pool.shutdown(cancel_futures=True)
                self._pool = None

    def _working_pool(self) -> ProcessPoolExecutor:
        with self._lock:
            if self._pool is None:
                self._pool = ProcessPoolExecutor(WORKERS, ThinkingContext())
            return self._pool

    def _discard(self, broken: ProcessPoolExecutor) -> None:
        """A broken pool has ended its own workers. Another request may have replaced it already."""
        with self._lock:
            if self._pool is broken:
                self._pool = None


def _choose(level: str, view: View, seed: int) -> Move:
    return LEVELS[level].choose(view, seed)
