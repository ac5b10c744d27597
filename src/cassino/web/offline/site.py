"""The files of the site that plays with no server.

All but the pages lie in folders that are named after their contents, so no page can meet another release's.
"""

import hashlib
import json
import posixpath
import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path

from cassino.players.network.weights import weight_files
from cassino.text import Language
from cassino.text.languages import TAGS, TRANSLATIONS
from cassino.web.assets import STATIC, static_content
from cassino.web.offline import pyodide
from cassino.web.offline.bundle import PACKAGE, python_zip, weights_zip
from cassino.web.offline.pages import pages, suffix_of
from cassino.web.offline.pyodide import Files

PYODIDE = f"pyodide-{pyodide.VERSION}"
_OTHER_BYTES = 1_100_000  # The code, the pictures and a language's pages, compressed.
_MENTION = re.compile(r'"((?:/static|\.\.?)/[\w./-]+\.(?:js|css))"')
_NOTICE = f"""Pyodide {pyodide.VERSION}, with two files renamed, under the Mozilla Public License 2.0.
Its source and licence, and those of the CPython within it: https://github.com/pyodide/pyodide
"""


class Site:
    def __init__(self, pyodide_folder: Path, *, served: bool) -> None:
        """One that is `served` has a server beside it, which can review its matches."""
        self._pyodide_folder, self._served = pyodide_folder, served
        self.of_language = cache(self._of_language)

    @cached_property
    def release(self) -> str:
        sources = sorted(
            file
            for file in PACKAGE.rglob("*.*")
            if file.is_file() and not {"__pycache__", "_native"} & {*file.relative_to(PACKAGE).parts}
        )
        hashed = hashlib.sha256(bytes(self._served))
        for file in sources:
            hashed.update(file.relative_to(PACKAGE).as_posix().encode() + file.read_bytes())
        return f"cassino-{hashed.hexdigest()[:12]}"

    @cached_property
    def megabytes(self) -> int:
        """About how much a browser fetches to keep it."""
        learned = sum(file.stat().st_size for file in weight_files())
        return round((pyodide.COMPRESSED_BYTES + learned + _OTHER_BYTES) / 1e6)

    def _of_language(self, language: Language) -> Files:
        """All that a browser needs in that language, and a list of it."""
        told = {
            "release": self.release,
            "pyodide": PYODIDE,
            "weights": self._weights[0],
            "served": self._served,
            "tags": TAGS,
        }
        drawn = pages(language, told)
        files = {name: self._relative(page).encode() for name, page in drawn.items()} | self._python
        for path in {*_pictures_and_fonts(), *_mentioned_in(drawn.values())}:
            files[self.release + path] = self._static(path)
        if (translation := TRANSLATIONS / f"{language.tag}.po").exists():
            files[f"{self.release}/{language.tag}.txt"] = translation.read_bytes()
        listed = {"release": self.release, "sizes": {name: len(files[name]) for name in sorted(files)}}
        return files | {f"files{suffix_of(language)}.json": json.dumps(listed).encode()}

    def _static(self, path: str) -> bytes:
        content = static_content(_file_at(path))
        if path.endswith(".css"):
            return content.replace(b"/static/", b"../" * (path.count("/") - 2))
        return self._relative(content.decode()).encode() if path.endswith(".js") else content

    def _relative(self, text: str) -> str:
        """To a page, as an address in a script is too."""
        return re.sub(r'(?<=["`])/static/', f"{self.release}/static/", text)

    @cached_property
    def _weights(self) -> tuple[str, bytes]:
        archive = weights_zip()
        return f"weights-{hashlib.sha256(archive).hexdigest()[:12]}/weights.zip", archive

    @cached_property
    def _python(self) -> Files:
        # Some file hosts know no .mjs, and a browser runs no module that comes as something else.
        files = {
            name.replace(".mjs", ".js"): each for name, each in pyodide.read(self._pyodide_folder).items()
        }
        files["NOTICE.txt"] = _NOTICE.encode()
        return {f"{PYODIDE}/{name}": each for name, each in files.items()} | {
            f"{self.release}/python.zip": python_zip(),
            self._weights[0]: self._weights[1],
        }


def _file_at(path: str) -> Path:
    return STATIC / path.removeprefix("/static/")


def _pictures_and_fonts() -> Iterator[str]:
    """All of them, since scripts make up their names."""
    for file in (*STATIC.glob("img/**/*.*"), *STATIC.glob("fonts/*")):
        if file.parent.name != "previews":
            yield f"/static/{file.relative_to(STATIC).as_posix()}"


def _mentioned_in(drawn: Iterable[str]) -> set[str]:
    """The scripts and stylesheets of these pages, and all that those lead to."""
    found: set[str] = set()
    waiting = {path for page in drawn for path in _MENTION.findall(page)}
    while waiting:
        found.add(path := waiting.pop())
        mentions = _MENTION.findall(_file_at(path).read_text(encoding="utf-8"))
        waiting |= {posixpath.normpath(posixpath.join(posixpath.dirname(path), each)) for each in mentions}
        waiting -= found
    return found
