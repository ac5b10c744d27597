"""Standard streams whose encoding lacks some characters, as a pipe's does on Windows."""

import codecs
import io
import sys

_PLAINLY = "cassino.plainly"
_STAND_INS = str.maketrans("♣♦♥♠−–×·’“”", 'CDHS--x|\'""') | {ord("…"): "..."}


def tolerate_any_encoding() -> None:
    codecs.register_error(_PLAINLY, _plainly)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, _PLAINLY), (sys.stderr, _PLAINLY)):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _plainly(error: UnicodeError) -> tuple[str, int]:
    """A suit becomes its letter, so that the card can still be read and typed."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].translate(_STAND_INS)
    return lacking.encode("ascii", "backslashreplace").decode(), error.end
