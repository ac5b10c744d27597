"""The first release, exported from git and compiled once, for benchmarks to measure against."""

import io
import subprocess
import sys
import tarfile
from pathlib import Path

import platformdirs

COMMIT = "c7fcc62"


def first_release() -> Path:
    """The folder to put on PYTHONPATH. The first call takes minutes."""
    folder = platformdirs.user_cache_path("cassino", appauthor=False) / COMMIT
    built = folder / "built"
    if not built.exists():
        print(f"Building {COMMIT} in {folder}", file=sys.stderr)
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=Path(__file__).parents[1])
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        subprocess.run([sys.executable, "setup.py", "-q", "build_ext", "--inplace"], cwd=folder, check=True)
        if not any(folder.glob("src/cassino/_native/*")):
            sys.exit("It could not be compiled, so the comparison would be unfair. Install a C compiler.")
        built.touch()
    return folder / "src"
