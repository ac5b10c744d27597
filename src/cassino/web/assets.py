"""The templates and static files that ship in the package."""

import hashlib
import mimetypes
import os
import re
from functools import lru_cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.staticfiles import NotModifiedResponse, StaticFiles
from starlette.types import Scope

from cassino.web.templating import Templates

# Python asks the system for these, and Windows often answers wrongly, so that browsers refuse the files.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")
mimetypes.add_type("font/woff2", ".woff2")

STATIC = Path(__file__).with_name("static")
_JOINED = "all.css"
_IMPORT = re.compile(rb'@import "([\w-]+\.css)";')


class RevalidatedFiles(StaticFiles):
    """Files that a browser may keep, but must check by content, so it never runs another release's script.

    Starlette's own check is by size and date, and some installers give every file the same date.
    """

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        file = Path(full_path)
        joined = _joined(file) if file.name == _JOINED else None
        etag = _etag(joined) if joined else _etag_of_file(file, stat_result.st_ctime_ns, stat_result.st_size)
        headers = {"etag": etag, "cache-control": _keeping(file)}
        if etag in Headers(scope=scope).get("if-none-match", ""):
            return NotModifiedResponse(Headers(headers))
        # A FileResponse would add a date and an offer of ranges, which on the table's 50 small files is 4 kB.
        return Response(joined or file.read_bytes(), status_code, headers, mimetypes.guess_type(file)[0])


def static_content(file: Path) -> bytes:
    return _joined(file) if file.name == _JOINED else file.read_bytes()


def _joined(stylesheet: Path) -> bytes:
    """With the neighbours that it imports written in, which saves a request each and compresses better."""
    return _IMPORT.sub(
        lambda found: stylesheet.with_name(found[1].decode()).read_bytes(), stylesheet.read_bytes()
    )


def _keeping(file: Path) -> str:
    """Fonts and the cards' pictures are used unchecked for a day, or every page would be drawn twice."""
    return "max-age=86400" if file.parent.name in {"fonts", "cards"} else "no-cache"


def _etag(content: bytes) -> str:
    return f'"{hashlib.sha256(content).hexdigest()[:32]}"'


@lru_cache(maxsize=1024)
def _etag_of_file(file: Path, _changed: int, _size: int) -> str:
    return _etag(file.read_bytes())


static_files = RevalidatedFiles(directory=STATIC)
templates = Templates()
