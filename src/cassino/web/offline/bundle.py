"""The Python that a browser runs, as one archive."""

from collections.abc import Iterator
from importlib.metadata import files as installed_files
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from cassino.players.network.weights import LEARNED

PACKAGE = Path(__file__).parents[2]
_FLOORS = ("offline", "hosting", "coach", "display", "players", "game", "text")
_LIBRARIES = ("cachetools", "typing_extensions")


def _modules() -> Iterator[tuple[str, bytes]]:
    """With the libraries' licences."""
    floors = (file for floor in _FLOORS for file in (PACKAGE / floor).rglob("*.py"))
    store = (PACKAGE / "store" / f"{name}.py" for name in ("__init__", "errors", "stored"))
    for file in sorted([*PACKAGE.glob("*.py"), *floors, *store, *LEARNED.iterdir()]):
        yield file.relative_to(PACKAGE.parent).as_posix(), file.read_bytes()
    for library in _LIBRARIES:
        for path in installed_files(library) or []:
            if path.suffix == ".py" or path.name.startswith("LICENSE"):
                yield path.as_posix(), path.read_binary()


def python_zip() -> bytes:
    archive = BytesIO()
    with ZipFile(archive, "w") as zipping:
        for name, content in _modules():
            zipping.writestr(ZipInfo(name), content, None if name.endswith(".gz") else ZIP_DEFLATED)
    return archive.getvalue()
