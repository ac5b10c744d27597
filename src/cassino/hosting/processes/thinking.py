"""Where the computer thinks. Compiled search holds the GIL, so a long one gets a process of its own."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from itertools import cycle
from multiprocessing.connection import Connection
from typing import TypeVar, cast

from cassino.game.moves import Move
from cassino.game.view import View
from cassino.hosting.errors import BusyError
from cassino.hosting.fairness.askers import ASKING, Bounds, Shares
from cassino.hosting.fairness.turns import Turns
from cassino.hosting.processes.children import ThinkingProcess, piped
from cassino.players.levels import LEVELS
from cassino.text import Message

SLOW_LEVELS = frozenset({"hard"})
WORKERS = min(4, max(1, (os.cpu_count() or 1) - 1))
"""One core is left to the server."""
ATTEMPTS = 3
# Requests that may wait for a worker. Each holds one of the server's threads.
MOVE_PLACES = Bounds(player=8, address=16, in_all=20)
ADVICE_PLACES = Bounds(player=4, address=8, in_all=12)
"""For all else: hints, verdicts, analyses and puzzles. These can never take a move's place."""
MOVES_TO_EACH_ADVICE = 3

BUSY = Message("The computer is busy. Your match is saved, so try again in a moment.")
INTERRUPTED = Message("The computer was interrupted. Your match is saved, so try again in a moment.")

Answer = TypeVar("Answer")


class Thinker:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._move_places, self._advice_places = Shares(MOVE_PLACES), Shares(ADVICE_PLACES)
        self._moves: Turns[threading.Event] = Turns()
        self._advice: Turns[threading.Event] = Turns()
        self._preferred = cycle([*[self._moves] * MOVES_TO_EACH_ADVICE, self._advice])
        self._turns_free = WORKERS
        self._idle: list[tuple[Connection, ExitStack]] = []
        self._closed = False

    def place_for(self, levels: Iterable[str | None]) -> AbstractContextManager[None]:
        """A place in the queue if any of these levels is slow, or a refusal at once if there is none."""
        return nullcontext() if SLOW_LEVELS.isdisjoint(levels) else self._place(self._move_places)

    def choose(self, level: str, view: View, seed: int) -> Move:
        """A request calls this while it holds its `place_for` the level."""
        if level not in SLOW_LEVELS:
            return _choose(level, view, seed)
        with self._turn(self._moves):
            return self._in_worker(_choose, level, view, seed)

    def run(self, function: Callable[..., Answer], *args: object) -> Answer:
        """Queue for a worker process, and call a module's function there unless the client has gone."""
        with self._place(self._advice_places), self._turn(self._advice):
            if ASKING.get().has_gone():
                raise BusyError(INTERRUPTED)
            return self._in_worker(function, *args)

    def close(self) -> None:
        """A process that is thinking ends when it has answered."""
        with self._lock:
            self._closed = True
            while self._idle:
                self._idle.pop()[1].close()

    @contextmanager
    def _place(self, places: Shares) -> Iterator[None]:
        asker = ASKING.get().asker
        with self._lock:
            if not places.take(asker):
                raise BusyError(BUSY)
        try:
            yield
        finally:
            with self._lock:
                places.give_back(asker)

    @contextmanager
    def _turn(self, queue: Turns[threading.Event]) -> Iterator[None]:
        called = threading.Event()
        with self._lock:
            queue.add(ASKING.get().asker, called)
            self._call_next()
        called.wait()
        try:
            yield
        finally:
            with self._lock:
                self._turns_free += 1
                self._call_next()

    def _call_next(self) -> None:
        if self._turns_free and (
            called := next(self._preferred).take() or self._moves.take() or self._advice.take()
        ):
            self._turns_free -= 1
            called.set()

    def _in_worker(self, function: Callable[..., Answer], *args: object) -> Answer:
        """The function is called again if the worker dies."""
        for _ in range(ATTEMPTS):
            try:
                with self._worker() as pipe:
                    pipe.send((function, args))
                    answer = pipe.recv()
            except (EOFError, OSError):
                continue
            if isinstance(answer, Exception):
                raise answer
            return cast("Answer", answer)
        raise BusyError(INTERRUPTED)

    @contextmanager
    def _worker(self) -> Iterator[Connection]:
        """An idle process or a new one, which is kept for the next job unless this one fails."""
        with ExitStack() as ending:
            with self._lock:
                if self._idle:
                    pipe, process = self._idle.pop()
                    ending.enter_context(process)
                else:
                    pipe = ending.enter_context(piped(ThinkingProcess, _work))
            yield pipe
            with self._lock:
                if not self._closed:
                    self._idle.append((pipe, ending.pop_all()))


def _work(pipe: Connection) -> None:
    while True:
        function, args = pipe.recv()
        try:
            answer = function(*args)
        except Exception as error:
            answer = error
        pipe.send(answer)


def _choose(level: str, view: View, seed: int) -> Move:
    return LEVELS[level].choose(view, seed)
