"""Set Cassino up in `.venv` and run it, needing nothing but Python 3.11 or later.

python3 run.py              open a table
python3 run.py test [ARGS]  run the tests, passing ARGS to pytest
python3 run.py lint         run the linters and type checkers (needs Node.js)
python3 run.py generate     rewrite the catalogues' template and the page's types from the source
python3 run.py lock         pin the dependencies after a change to pyproject.toml
python3 run.py ARGS         run `cassino ARGS`
"""

from __future__ import annotations

import ast
import hashlib
import os
import runpy
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / "python"
PINS = "requirements/pins.txt"
PAGE_TYPES = ROOT / "page-types.d.ts"


def run(*command: str | Path, **environment: str) -> None:
    status = subprocess.call(command, cwd=ROOT, env={**os.environ, **environment})
    if status:
        sys.exit(status)


def set_up_step(*command: str | Path) -> None:
    """Standard output is left alone, since `cassino engine` answers there."""
    if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(f"Setting up failed at: {' '.join(map(str, command))}")


def packages_folder() -> str | None:
    """Where `.venv` keeps its packages, or None if the Python that it was made for has gone."""
    question = [str(PYTHON), "-I", "-c", "import sysconfig; print(ascii(sysconfig.get_path('purelib')))"]
    try:
        folder: str = ast.literal_eval(
            subprocess.check_output(question, stderr=subprocess.DEVNULL, text=True)
        )
    except (OSError, subprocess.CalledProcessError):
        return None
    return folder if Path(folder).is_dir() else None


def uv(*arguments: str | Path) -> None:
    if not packages_folder():
        set_up_step(sys.executable, "-m", "venv", "--clear", VENV)
    if not shutil.which("uv", path=BIN):
        set_up_step(PYTHON, "-m", "ensurepip")
        set_up_step(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv")
    set_up_step(BIN / "uv", "--quiet", *arguments)


def fingerprint() -> str:
    sources = runpy.run_path(str(ROOT / "src/cassino/_compiled.py"))["digest"]()
    inputs = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "setup.py", PINS))
    return hashlib.sha256(inputs + f"{ROOT}{sources}{packages_folder()}".encode()).hexdigest()


def install(*groups: str) -> None:
    """Install and compile, unless nothing that matters has changed since the last time."""
    stamps = [VENV / f"installed-{group}" for group in ("cassino", *groups)]
    if all(stamp.exists() and stamp.read_text() == fingerprint() for stamp in stamps):
        return
    print("Setting Cassino up. This takes a minute or so, once.", file=sys.stderr)
    package = ".[pettingzoo,postgres,train]" if groups else "."
    wanted = [
        "--editable",
        package,
        "--reinstall-package",
        "cassino",
        *(f"--group={group}" for group in groups),
    ]
    uv("pip", "install", "--python", PYTHON, "--constraints", PINS, "--build-constraints", PINS, *wanted)
    for stamp in stamps:
        stamp.write_text(fingerprint())


def install_from_debian(*packages: str) -> bool:
    if not (shutil.which("apt-get") and Path("/etc/debian_version").exists() and os.geteuid() == 0):
        return False
    set_up_step("apt-get", "update", "-qq")
    set_up_step("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "-qq", *packages)
    return True


def install_chromium() -> None:
    missing = [program for program in ("chromium", "chromium-headless-shell") if not shutil.which(program)]
    if missing and not install_from_debian(*missing, "fonts-dejavu-core") and "chromium" in missing:
        set_up_step(PYTHON, "-m", "playwright", "install", "chromium")


def install_postgres() -> None:
    if not any(Path("/usr/lib/postgresql").glob("*/bin/initdb")):
        install_from_debian("--no-install-recommends", "postgresql")


def install_other_browsers() -> None:
    packages = {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
    if missing := [package for program, package in packages.items() if not shutil.which(program)]:
        install_from_debian("--no-install-recommends", *missing)


def test(arguments: list[str]) -> None:
    with ThreadPoolExecutor() as meanwhile:
        installing = meanwhile.submit(install, "dev")
        install_other_browsers()
        install_postgres()
        installing.result()
    install_chromium()
    if shutil.which("npm"):  # Once, before tests run side by side. A failure is left to its own tests.
        subprocess.call([PYTHON, "-m", "cassino", "pyodide"], stdout=subprocess.DEVNULL)
    # One more than the cores, since tests of a server spend part of their time waiting for it.
    side_by_side = ["-q", f"--numprocesses={(os.cpu_count() or 1) + 1}", "--dist=worksteal"]
    run(PYTHON, "-m", "pytest", *(arguments or side_by_side))


def install_node_tools() -> str:
    npm = shutil.which("npm") or sys.exit("The JavaScript's tools need Node.js and npm. Install them first.")
    run(npm, "ci", "--silent")
    return npm


def page_types(npm: str) -> bytes:
    schema = subprocess.check_output([PYTHON, "-m", "cassino.web.page_types"], cwd=ROOT)
    return subprocess.check_output([npm, "run", "--silent", "types"], input=schema, cwd=ROOT)


def lint() -> None:
    install("dev")
    run(BIN / "ruff", "check")
    run(BIN / "ruff", "format", "--check")
    run(BIN / "mypy")
    run(BIN / "lint-imports")
    npm = install_node_tools()
    if page_types(npm) != PAGE_TYPES.read_bytes():
        sys.exit(f"{PAGE_TYPES.name} no longer matches the server's answers. Run: python3 run.py generate")
    run(npm, "exec", "--no", "--", "tsc")
    run(npm, "exec", "--no", "--", "biome", "check", "--error-on-warnings")
    run(npm, "exec", "--no", "--", "eslint", "src")
    run(npm, "test", "--silent")


def generate() -> None:
    install("dev")
    run(PYTHON, "-m", "cassino.text.catalogues")
    PAGE_TYPES.write_bytes(page_types(install_node_tools()))


def lock() -> None:
    """The pins name no package index, so they hold behind any mirror."""
    everywhere = ["--universal", "--python-version=3.11", "--all-extras", "--group=dev"]
    uv("pip", "compile", "pyproject.toml", *everywhere, "--no-header", "--no-annotate", "--output-file", PINS)


def main(arguments: list[str]) -> None:
    if sys.version_info[:2] < (3, 11):  # noqa: UP036 - this script is what an older Python meets first
        sys.exit(f"Cassino needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        test(arguments[1:])
    elif arguments == ["lint"]:
        lint()
    elif arguments == ["generate"]:
        generate()
    elif arguments == ["lock"]:
        lock()
    else:
        install()
        command = [str(PYTHON), "-m", "cassino", *arguments]
        if os.name == "nt":
            sys.exit(subprocess.call(command))
        os.execv(command[0], command)


if __name__ == "__main__":
    main(sys.argv[1:])
