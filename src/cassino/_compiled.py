"""Load the compiled build of the hot modules, when it was made from exactly this source.

A module with a `.pxd` beside it is compiled to the same path under a folder named after a digest of all such
sources. An edit or a move changes the digest, so a stale build is never found and the source runs instead.
"""

import hashlib
import os
import sys
from collections.abc import Sequence
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

PACKAGE = Path(__file__).parent
SUPPORT = "_support"
"""A module of each build that the others import."""


@cache
def sources() -> dict[str, Path]:
    """The modules to compile, by dotted name."""
    found = (path.relative_to(PACKAGE).with_suffix("") for path in sorted(PACKAGE.rglob("*.pxd")))
    return {".".join(("cassino", *path.parts)): PACKAGE / path.with_suffix(".py") for path in found}


def digest() -> str:
    hashed = hashlib.sha256()
    for name, path in sources().items():
        hashed.update(name.encode() + path.read_bytes() + path.with_suffix(".pxd").read_bytes())
    return "v" + hashed.hexdigest()[:16]


@cache
def extensions() -> dict[str, Path]:
    """The compiled modules to load: all of them or none, since they call each other in C."""
    if os.environ.get("CASSINO_INTERPRETED"):
        return {}
    folder = PACKAGE / "_native" / digest()
    built = {
        name: folder / path.relative_to(PACKAGE).with_suffix(EXTENSION_SUFFIXES[0])
        for name, path in sources().items()
    }
    needed = [*built.values(), folder / (SUPPORT + EXTENSION_SUFFIXES[0])]
    return built if all(path.exists() for path in needed) else {}


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        extension = extensions().get(name)
        return spec_from_file_location(name, extension) if extension else None


def install() -> None:
    if extensions():
        sys.meta_path.insert(0, _Finder())
