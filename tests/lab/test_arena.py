import json
import shlex
import sys

import pytest
from typer.testing import CliRunner

from cassino.cli import app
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


def test_a_command_that_babbles_forfeits():
    forfeit = result("easy", f"{PYTHON} -c 'print(42)'", "--pairs=1")["forfeit"]
    assert forfeit["player"] == 1
    assert 'It answered "42"' in forfeit["reason"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["bto.py:Bot", "easy"], 'no file "bto.py"'),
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
