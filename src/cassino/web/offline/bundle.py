"""The Python that a browser runs, and the networks' weights."""

from collections.abc import Iterable, Iterator
from importlib.metadata import files as installed_files
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from cassino.players.network.weights import weight_files

PACKAGE = Path(__file__).parents[2]
_FLOORS = ("offline", "hosting", "coach", "display", "players", "game", "text")
_LIBRARIES = ("cachetools", "typing_extensions")


def _modules() -> Iterator[tuple[str, bytes]]:
    """With the libraries' licences."""
    floors = (file for floor in _FLOORS for file in (PACKAGE / floor).rglob("*.py"))
    store = (PACKAGE / "store" / f"{name}.py" for name in ("__init__", "errors", "stored"))
    yield from map(_of_the_package, sorted([*PACKAGE.glob("*.py"), *floors, *store]))
    for library in _LIBRARIES:
        for path in installed_files(library) or []:
            if path.suffix == ".py" or path.name.startswith("LICENSE"):
                yield path.as_posix(), path.read_binary()


def python_zip() -> bytes:
    return _zipped(_modules())


def weights_zip() -> bytes:
    """Apart from the code, since they are far larger and seldom change."""
    return _zipped(map(_of_the_package, weight_files()))


def _of_the_package(file: Path) -> tuple[str, bytes]:
    return file.relative_to(PACKAGE.parent).as_posix(), file.read_bytes()


def _zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    archive = BytesIO()
    with ZipFile(archive, "w") as zipping:
        for name, content in files:
            zipping.writestr(ZipInfo(name), content, None if name.endswith(".gz") else ZIP_DEFLATED)
    return archive.getvalue()
