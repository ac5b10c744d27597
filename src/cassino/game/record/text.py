"""From a file as people save it to numbered lines, without the title, comments and blank lines."""

import json
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from cassino.game.errors import CassinoError, RecordError
from cassino.text import Message, quoted

MAX_BYTES = 1_000_000
MAX_LINES = 20_000
TOO_LONG = Message("This is over 1 MB, which is far too long for a record of a match.")
TAG_NAME = r"[A-Za-z][A-Za-z0-9_]*"

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_INVISIBLE = "\ufeff\u200b\x1a\x00"
_TAG = re.compile(
    rf"""\[\s*+({TAG_NAME})\s++(?:("(?:[^"\\]|\\.)*+")|[“”„]([^“”]*+)[“”]|([^"“”\]]*+))\s*+\]\s*+"""
)
_COMMENT = re.compile(r"\{[^}]*+(\})?|(?:[#;]|//).*")


@dataclass(frozen=True)
class Line:
    """`tag` is the name of the tag whose value is `text`, or empty for a line of play."""

    number: int
    text: str
    tag: str = ""


def error_at(line: int | None, english: str, /, **parameters: object) -> RecordError:
    return RecordError(Message(english, **parameters), line)


@contextmanager
def blaming(line: int | None) -> Iterator[None]:
    """Give whatever the game refuses the number of the line that it came from."""
    try:
        yield
    except RecordError:
        raise
    except CassinoError as error:
        raise RecordError(error.message, line) from error


def tag_line(name: str, value: str) -> str:
    return f"[{name} {json.dumps(value, ensure_ascii=False)}]"


def read_lines(saved: bytes | str) -> Iterator[Line]:
    in_title = True
    open_comment = 0
    lines = re.split(r"\r\n|\r|\n", _decoded(saved).rstrip(), maxsplit=MAX_LINES)
    if len(lines) > MAX_LINES:
        raise RecordError(
            Message("This has over 20,000 lines, which is far too long for a record of a match.")
        )
    for number, typed in enumerate(lines, start=1):
        rest = typed
        if open_comment:
            _, closed, rest = rest.partition("}")
            open_comment = 0 if closed else open_comment
        rest = rest.strip(_INVISIBLE).strip()
        place = 0
        while found := _TAG.match(rest, place):
            if in_title and found[4] is not None and found[1].lower() != "format":
                break  # A title in brackets.
            in_title, place = False, found.end()
            yield Line(number, _tag_value(found), found[1])
        if in_title:
            continue
        rest = rest[place:]
        if any(comment[0][0] == "{" and not comment[1] for comment in _COMMENT.finditer(rest)):
            open_comment = number
        if rest.startswith("["):
            raise error_at(number, '{text} is not a tag. Write one like [Player1 "Ann"].', text=quoted(rest))
        if rest := " ".join(_COMMENT.sub(" ", rest).split()):
            yield Line(number, rest)
    if open_comment:
        raise error_at(open_comment, "This comment starts with {{ and is never closed with }}.")


def _tag_value(found: re.Match[str]) -> str:
    if found[2] is None:
        return found[4].strip() if found[3] is None else found[3]
    with suppress(ValueError):
        return str(json.loads(found[2], strict=False))
    return found[2][1:-1]  # A backslash that escapes nothing was meant as itself.


def _decoded(saved: bytes | str) -> str:
    if len(saved) > MAX_BYTES or (isinstance(saved, str) and len(saved.encode(errors="replace")) > MAX_BYTES):
        raise RecordError(TOO_LONG)
    if isinstance(saved, str):
        return saved
    # Imported here, so that importing the package stays quick.
    from charset_normalizer import from_bytes
    from charset_normalizer.utils import identify_sig_or_bom

    # Card codes look like noise to it, so its own ranking garbles names. A record always says "Format".
    readings = from_bytes(saved, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    records = [text for text in map(str, readings) if "format" in text.lower()]
    damaged = saved.decode(identify_sig_or_bom(saved)[0] or "cp1252", errors="replace")
    return min(records, key=len, default=damaged)
