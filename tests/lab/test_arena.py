import json
import os
import shlex
import sys
from contextlib import ExitStack

import pytest
from typer.testing import CliRunner

from cassino import new_match
from cassino.cli import app
from cassino.lab.arena.entrants import entrant
from cassino.lab.arena.outside import EngineError
from cassino.lab.arena.pairs import Pair
from cassino.lab.arena.tally import Tally

PYTHON = shlex.quote(sys.executable)


def arena(*arguments):
    return CliRunner().invoke(app, ["arena", *arguments])


def result(*arguments):
    return json.loads(arena(*arguments, "--json").stdout)


def test_mirrored_packs_cancel_luck_exactly():
    level = result("medium", "medium", "--pairs=30", "--seats=3", "--house=royal", "--jobs=1")
    assert (level["pairs"], level["lead"], level["lead_margin"]) == (30, 0, 0)
    assert level["wins"] == pytest.approx(1 / 3)


def test_a_clear_lead_stops_the_test_early():
    shown = arena(
        "greedy", "random", "--pairs=5000", "--stop-early", "--matches", "--rules=twenty-one"
    ).stdout
    assert "30 pairs of twenty-one matches" in shown
    assert "+0.4 accepted after 30 pairs" in shown


def test_a_command_plays_as_the_level_itself_does_on_any_number_of_cores():
    games = ["sampler 2", "--pairs=3", "--house=draw", "--house=sweeps=cancelling"]
    outside = result(f"{PYTHON} -m cassino engine", *games, "--level=medium", "--jobs=1")
    assert outside["lead"] == result("medium", *games, "--jobs=2")["lead"]
    assert outside["forfeit"] is None


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("print('thinking'); return view.legal_moves()[0]", None),
        ("return 1 / 0", "ZeroDivisionError: division by zero (bot.py, line 3)"),
        ("import os; os._exit(3)", "stopped without answering"),
        (
            "import time; time.sleep(60 * len(view.moves)); return view.legal_moves()[0]",
            "no answer within 1 s",
        ),
        ("return f'{view.table[0]} trail'", "which is illegal: The"),
        ("return 'resign'", "not a move"),
    ],
)
def test_a_python_class_plays_or_forfeits(tmp_path, body, reason):
    bot = tmp_path / "bot.py"
    bot.write_text(f"class Bot:\n    def choose(self, view, seed):\n        {body}\n")
    ran = arena(f"{bot}:Bot", "peeker", "--pairs=1", f"--timeout={1 if 'sleep' in body else 30}")
    assert ran.exit_code == (1 if reason else 0)
    assert (reason or "1 pair of") in ran.stdout


@pytest.mark.skipif(os.name != "posix", reason="the engine is a shell script")
@pytest.mark.parametrize(
    ("file", "name", "heard"),
    [
        (r"C:\bots\engine.exe", r"C:\bots\engine.exe", ""),
        (r"C:\bots\engine.exe", r"C:\bots\engine.exe --book \\nas\#1.bin", r"--book|\\nas\#1.bin"),
        (r"C:\O'Neil bots\engine.exe", r"C:\O'Neil bots\engine.exe", ""),
        (r"C:\my bots\engine.exe", r'"C:\my bots\engine.exe" --in="D:\a b"', r"--in=D:\a b"),
    ],
)
def test_a_windows_command_keeps_its_backslashes(tmp_path, monkeypatch, file, name, heard):
    """Here such a path is one odd file name, found on the PATH."""
    (tmp_path / file).write_text('#!/bin/sh\nIFS="|"; printf %s "$*" > heard\n')
    (tmp_path / file).chmod(0o755)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr("platform.system", lambda: "Windows")
    with ExitStack() as cleanup, pytest.raises(EngineError, match="stopped"):
        entrant(name, "easy", 30, cleanup)(new_match().rounds[0], 0)
    assert (tmp_path / "heard").read_text() == heard


@pytest.mark.skipif(os.name != "posix", reason="these are folders on Windows")
@pytest.mark.parametrize("file", [r"C:\bots\bot.py", "sh bots.py"])
def test_a_class_is_found_in_any_file_that_exists(tmp_path, monkeypatch, file):
    (tmp_path / file).write_text("class Grabber:\n    choose = lambda _, view, seed: view.legal_moves()[0]")
    monkeypatch.chdir(tmp_path)
    assert result(f"{file}:Grabber", "easy", "--pairs=1", "--jobs=1")["forfeit"] is None


def test_a_command_that_babbles_forfeits():
    forfeit = result("easy", f"{PYTHON} -c 'print(42)'", "--pairs=1")["forfeit"]
    assert forfeit["player"] == 1
    assert 'It answered "42"' in forfeit["reason"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["bto.py:Bot", "easy"], 'no file "bto.py"'),
        ([r"C:\Users\Someone\Documents\Cassino\bots\bto.py:Bot", "easy"], r'\Cassino\bots\bto.py"'),
        ([r"C:\Users\Someone\Documents\Cassino\bots\engine.exe", "easy"], r'\Cassino\bots\engine.exe"'),
        (["hardd", "easy"], 'no player or command "hardd"'),
        (["easy", "easy", "--house=aces-high"], "needs Royal"),
    ],
)
def test_bad_options_are_refused_before_play(arguments, cause):
    refused = arena(*arguments)
    assert refused.exit_code == 2
    assert cause in refused.output


def test_the_interval_and_the_sequential_test():
    tally = Tally(0, 0.4)
    for lead in [-2, 2] * 200:
        tally.add(Pair(lead))
    assert tally.lead.margin == pytest.approx(1.96 * 2 / 20, rel=0.01)
    assert tally.log_odds == pytest.approx(400 * 0.4 * -0.2 / 4, rel=0.01)
    assert tally.verdict == "low"
