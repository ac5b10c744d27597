"""Several processes that answer on one port, under a parent that only replaces those that die."""

import logging
import multiprocessing
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from cassino.hosting.processes.children import Follower
from cassino.web.server.metrics import forget_worker
from cassino.web.server.serving import FINISHING_SECONDS, answer_requests, stop_on_signals
from cassino.web.server.settings import Settings, StartingError

RETRY_SECONDS = 1
CLOSING_SECONDS = 5

logger = logging.getLogger(__name__)


def supervise(
    settings: Settings,
    listener: socket.socket,
    on_ready: Callable[[], object],
) -> None:
    """Run until interrupted."""
    workers: list[BaseProcess] = []
    try:
        # One at a time, so that the first migrates the database or reports why it can't.
        while len(workers) < settings.workers:
            _add_worker(workers, settings, listener)
        on_ready()
        while True:
            short = len(workers) < settings.workers
            wait([worker.sentinel for worker in workers], RETRY_SECONDS if short else None)
            for dead in [worker for worker in workers if not worker.is_alive()]:
                logger.error(
                    "A worker ended", extra={"details": {"worker": dead.pid, "status": dead.exitcode}}
                )
                workers.remove(dead)
                assert dead.pid is not None
                forget_worker(dead.pid)
            try:
                while len(workers) < settings.workers:
                    _add_worker(workers, settings, listener)
            except StartingError as error:
                logger.error("A worker could not be replaced yet. %s", error)
    finally:
        listener.close()
        _stop(workers)


def _add_worker(workers: list[BaseProcess], settings: Settings, listener: socket.socket) -> None:
    """Wait until it answers. It is listed meanwhile, so that an interruption stops it too."""
    hearing, telling = multiprocessing.Pipe(duplex=False)
    with hearing:
        with telling:
            worker = Follower(target=_work, args=(settings, listener, telling))
            worker.start()
        workers.append(worker)
        try:
            complaint = hearing.recv()
        except EOFError:
            complaint = "A worker ended as it started. Run with --workers 1 to see why."
    if complaint:
        workers.pop().join()
        raise StartingError(complaint)


def _work(settings: Settings, listener: socket.socket, parent: "Connection[str | None, None]") -> None:
    with suppress(KeyboardInterrupt):
        stop_on_signals()
        try:
            answer_requests(settings, listener, lambda: parent.send(None))
        except StartingError as error:
            parent.send(str(error))


def _stop(workers: list[BaseProcess]) -> None:
    for worker in workers:
        worker.terminate()
    deadline = time.monotonic() + FINISHING_SECONDS + CLOSING_SECONDS
    for worker in workers:
        worker.join(max(0, deadline - time.monotonic()))
        worker.kill()
