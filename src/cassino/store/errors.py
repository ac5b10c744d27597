"""How the store refuses. It imports no driver, so that a process which only thinks stays small."""

from cassino.text import WordedError


class DatabaseAwayError(Exception):
    """The database can't be reached, read or written just now. The message is the driver's."""


class OpeningError(Exception):
    """The database can't be used. The message is one line that says why, and what to do."""


class BusyError(WordedError):
    """A queue has no room just now. Nothing is lost, and the request can be sent again."""
