"""run.py mends a `.venv` that an upgrade of Python has left behind."""

import importlib.util
import os
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="The upgrades are acted out on a POSIX layout.")


@pytest.fixture
def script(tmp_path, monkeypatch):
    """run.py with a real, empty environment of its own. What it would download is only noted."""
    spec = importlib.util.spec_from_file_location("run", Path(__file__).parents[1] / "run.py")
    script = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(script)
    script.VENV = tmp_path / ".venv"
    script.BIN = script.VENV / "bin"
    script.PYTHON = script.BIN / "python"
    script.installs = 0
    real_step = script.set_up_step

    def step(*command):
        if "venv" in command:
            real_step(*command, "--without-pip")
        script.installs += "--editable" in command

    monkeypatch.setattr(script, "set_up_step", step)
    script.install()
    return script


def remove_the_old_python(script):
    script.PYTHON.unlink()
    script.PYTHON.symlink_to(script.VENV / "gone")


def put_a_newer_python_in_its_place(script):
    (packages,) = (script.VENV / "lib").iterdir()
    packages.rename(packages.with_name("python3.0"))


@pytest.mark.parametrize("upgrade", [remove_the_old_python, put_a_newer_python_in_its_place])
def test_it_sets_up_again_after_an_upgrade_and_only_then(script, upgrade):
    script.install()
    assert script.installs == 1
    upgrade(script)
    script.install()
    script.install()
    assert script.installs == 2
    assert script.PYTHON.samefile(sys.executable)
    assert not (script.VENV / "lib/python3.0").exists()
