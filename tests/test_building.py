"""The real `setup.py` and loader, on Cassino itself and on a small package shaped to trip them."""

import importlib
import os
import shutil
import subprocess
import sys
import zipfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
TWINS = ["cassino.board", "cassino.game.engine.board", "cassino.players.search.play_outs.deep.board"]


def test_every_module_with_a_pxd_is_compiled_unless_told_otherwise():
    declared = [path.relative_to(ROOT / "src").with_suffix("") for path in (ROOT / "src").rglob("*.pxd")]
    modules = [importlib.import_module(".".join(path.parts)) for path in declared]
    compiled = [module for module in modules if module.__file__.endswith(EXTENSION_SUFFIXES[0])]
    assert modules
    assert compiled == ([] if os.environ.get("CASSINO_INTERPRETED") else modules)


@pytest.fixture
def package(tmp_path):
    for name in ("setup.py", "pyproject.toml", "README.md", "src/cassino/_compiled.py"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    for name in TWINS:
        module = tmp_path.joinpath("src", *name.split("."))
        module.parent.mkdir(parents=True, exist_ok=True)
        module.with_suffix(".py").write_text(f"def name():\n    return {name!r}\n")
        module.with_suffix(".pxd").write_text("cpdef name()\n")
    for folder in (tmp_path / "src").rglob("*/"):
        (folder / "__init__.py").touch()
    (tmp_path / "src/cassino/__init__.py").write_text("from cassino import _compiled\n_compiled.install()\n")
    return tmp_path / "src/cassino"


def python(package, *arguments, **variables):
    environment = {**os.environ, "PYTHONPATH": str(package.parent), "CASSINO_INTERPRETED": "", **variables}
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=package.parent.parent,
        env=environment,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_modules_are_compiled_at_any_depth_and_apart_from_their_namesakes(package):
    python(package, "setup.py", "build_ext", "--inplace", CFLAGS="-O0")
    ask = "".join(f"import {name} as m; print(m.name(), '_native' in m.__file__)\n" for name in TWINS)
    assert python(package, "-c", ask).splitlines() == [f"{name} True" for name in TWINS]

    digest = "import cassino; print(cassino._compiled.digest())"
    before = python(package, "-c", digest)
    (package / "game/engine").rename(package / "game/motor")
    assert python(package, "-c", digest) != before


def test_a_second_wheel_from_one_folder_holds_nothing_deleted_since_the_first(package):
    def wheel():
        build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
        python(package, "-c", build, CC="false")
        with zipfile.ZipFile(next(package.parent.parent.glob("dist/*.whl"))) as built:
            return {name for name in built.namelist() if name.startswith("cassino/")}

    doomed = ["old.py", "web/templates/old.html", "web/static/js/old.js"]
    for name in doomed:
        (package / name).parent.mkdir(parents=True, exist_ok=True)
        (package / name).touch()
    first = wheel()
    for name in doomed:
        (package / name).unlink()
    assert first - wheel() == {f"cassino/{name}" for name in doomed}
