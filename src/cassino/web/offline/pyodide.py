"""Getting Pyodide, the Python that runs in a browser. Each file is checked against its hash."""

import hashlib
import os
import shutil
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_data_path

VERSION = "314.0.8"
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
COMPRESSED_BYTES = 6_300_000
PACKAGE = f"pyodide@{VERSION}"
NPM_SECONDS = 600

Files = dict[str, bytes]


class PyodideError(Exception):
    """The message says what is wrong, and what to do."""


def home() -> Path:
    """Where it is kept between commands."""
    return Path(os.environ.get("CASSINO_PYODIDE") or user_data_path("cassino", False) / f"pyodide-{VERSION}")


def is_in(folder: Path) -> bool:
    try:
        read(folder)
    except PyodideError:
        return False
    return True


def read(source: Path) -> Files:
    """From a folder, or from the archive that `npm pack` makes."""
    try:
        files = (
            _unpacked(source) if source.is_file() else {name: (source / name).read_bytes() for name in SHA256}
        )
    except (OSError, EOFError, KeyError, tarfile.TarError) as error:
        raise PyodideError(f"{source} does not hold Pyodide {VERSION}: {error}") from error
    for name, content in files.items():
        if (found := hashlib.sha256(content).hexdigest()) != SHA256[name]:
            raise PyodideError(
                f"{name} in {source} is not that of Pyodide {VERSION}: "
                f"its SHA-256 hash is {found}, and should be {SHA256[name]}."
            )
    return files


def _unpacked(archive: Path) -> Files:
    with tarfile.open(archive) as packed:
        members = {name: packed.extractfile(f"package/{name}") for name in SHA256}
        return {name: member.read() if member else b"" for name, member in members.items()}


def get(source: Path | None = None) -> Path:
    """Put it in its `home`, from `source` or else through npm, unless it is there."""
    folder = home()
    if source is None and is_in(folder):
        return folder
    files = read(source) if source else _through_npm()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (folder / name).write_bytes(content)
    except OSError as error:
        raise PyodideError(
            f"Pyodide can't be kept in {folder}: {error.strerror}. Set CASSINO_PYODIDE."
        ) from error
    return folder


def _through_npm() -> Files:
    instead = f"Or get the npm package {PACKAGE} some other way, and run: cassino pyodide --from FOLDER"
    if not (npm := shutil.which("npm")):
        raise PyodideError(
            f"Pyodide is fetched with npm, which is not installed. Install Node.js.\n{instead}"
        )
    with TemporaryDirectory() as folder:
        command = [npm, "pack", PACKAGE, "--loglevel=error"]
        try:
            subprocess.run(command, cwd=folder, capture_output=True, check=True, timeout=NPM_SECONDS)
        except (subprocess.SubprocessError, OSError) as error:
            said = (getattr(error, "stderr", None) or b"").decode(errors="replace").strip() or error
            raise PyodideError(f"npm could not fetch {PACKAGE}:\n{said}\n{instead}") from error
        return read(Path(folder, f"pyodide-{VERSION}.tgz"))
