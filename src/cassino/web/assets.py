"""The templates and static files that ship in the package."""

import hashlib
import mimetypes
import os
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
        etag = _etag(Path(full_path), stat_result.st_ctime_ns, stat_result.st_size)
        headers = {"etag": etag, "cache-control": _keeping(Path(full_path))}
        if etag in Headers(scope=scope).get("if-none-match", ""):
            return NotModifiedResponse(Headers(headers))
        # A FileResponse would add a date and an offer of ranges, which on the table's 70 small files is 5 kB.
        return Response(
            Path(full_path).read_bytes(), status_code, headers, mimetypes.guess_type(full_path)[0]
        )


def _keeping(file: Path) -> str:
    """Fonts and the cards' pictures are used unchecked for a day, or every page would be drawn twice."""
    return "max-age=86400" if file.parent.name in {"fonts", "cards"} else "no-cache"


@lru_cache(maxsize=1024)
def _etag(file: Path, _changed: int, _size: int) -> str:
    return f'"{hashlib.sha256(file.read_bytes()).hexdigest()[:32]}"'


static_files = RevalidatedFiles(directory=Path(__file__).with_name("static"))
templates = Templates()
