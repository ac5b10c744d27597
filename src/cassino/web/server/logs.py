"""The server's log: an entry a line, on standard error, with nothing in it that would let a stranger in."""

import json
import logging
import sys
import threading
import traceback
from datetime import UTC, datetime
from functools import partial

from cassino.hosting.processes.children import Follower, quieten_orphans
from cassino.web.server.settings import LogFormat, LogLevel


def start_logging(level: LogLevel, form: LogFormat) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines() if form is LogFormat.JSON else PlainLines())
    logging.basicConfig(
        handlers=[handler], level=logging.ERROR if level is LogLevel.ERROR else logging.WARNING
    )
    # Libraries stay at warnings: below that they repeat addresses and queries.
    logging.getLogger("cassino").setLevel(level.upper())
    Follower.start_logging = partial(start_logging, level, form)
    quieten_orphans()
    # Python would write each of these to the same stream, in lines of its own.
    logging.captureWarnings(True)
    sys.excepthook = lambda _kind, error, _trace: _log_uncaught(error)
    threading.excepthook = lambda caught: _log_uncaught(caught.exc_value)
    sys.unraisablehook = lambda caught: _log_uncaught(caught.exc_value)


def _log_uncaught(error: BaseException | None) -> None:
    logging.getLogger(__name__).error("An error was not caught", exc_info=error)


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "process": record.process,
            "message": _message(record),
        }
        return json.dumps(entry | _details(record))


class PlainLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return " ".join([_message(record), *(f"{name}={value}" for name, value in _details(record).items())])


def _message(record: logging.LogRecord) -> str:
    # After the first line, asyncio prints a failed task with its exception's text.
    return record.getMessage().partition("\n")[0]


def _details(record: logging.LogRecord) -> dict[str, object]:
    """An exception's kind and place, but never its text, which may quote an id, a token or a seed."""
    details: dict[str, object] = dict(getattr(record, "details", {}))
    if record.exc_info and (error := record.exc_info[1]):
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        frames = traceback.extract_tb(error.__traceback__)
        details["error"] = type(error).__name__
        details["stack"] = [f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames]
    return details
