"""Processes that a server starts. They are spawned, since a fork would inherit its port and its locks."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import spawn
from multiprocessing.connection import Connection
from multiprocessing.context import SpawnProcess
from typing import ClassVar

_ORPHANS_END_QUIETLY = (
    "import sys; sys.excepthook = lambda kind, *rest: "
    "issubclass(kind, (EOFError, KeyboardInterrupt)) or sys.__excepthook__(kind, *rest); "
)

logger = logging.getLogger(__name__)


def quieten_orphans() -> None:
    """A process whose server ends as it starts would print a traceback, before any of our code has run.

    Only its command line reaches it that early, and multiprocessing has no setting for that.
    """
    usual = spawn.get_command_line

    def command_line(**handles: int) -> list[str]:
        words = usual(**handles)
        if "-c" in words:
            program = words.index("-c") + 1
            words[program] = _ORPHANS_END_QUIETLY + words[program]
        return words

    spawn.get_command_line = command_line


class Follower(SpawnProcess):
    """Ends when the server does, even by `kill -9`, and not at the Ctrl+C that is meant for the server."""

    niceness = 0
    start_logging: ClassVar[Callable[[], None] | None] = None
    """How the server's log was begun. Its processes write to the same stream, so they begin theirs alike."""

    def start(self) -> None:
        self._start_logging = Follower.start_logging
        super().start()
        # From outside, so that even the process's imports give way to the server.
        if sys.platform != "win32" and self.niceness and self.pid:
            with suppress(ProcessLookupError):
                os.setpriority(os.PRIO_PROCESS, self.pid, os.nice(0) + self.niceness)

    def run(self) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        threading.Thread(target=_exit_after_server, daemon=True).start()
        if self._start_logging:
            self._start_logging()
        try:
            super().run()
        except (EOFError, ConnectionError):
            pass  # The server has gone from the other end of the pipe.
        except Exception:
            logger.exception("A process of the server's failed")
            sys.exit(1)


class ThinkingProcess(Follower):
    niceness = 5


class ReviewProcess(Follower):
    niceness = 10


class GradingProcess(Follower):
    niceness = 12


@contextmanager
def piped(kind: type[Follower], work: Callable[..., None], *arguments: object) -> Iterator[Connection]:
    """A pipe to a new process, which runs `work(pipe, *arguments)` and ends with the block."""
    ours, theirs = multiprocessing.Pipe()
    process = kind(target=work, args=(theirs, *arguments), daemon=True)
    with ours:
        with theirs:  # Closed here, so that the process's death ends the pipe.
            process.start()
        try:
            yield ours
        finally:
            process.kill()
            process.join()


def _exit_after_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
