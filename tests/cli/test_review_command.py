import json
from pathlib import Path

from typer.testing import CliRunner

from cassino.cli import app

REAL_CARDS = Path(__file__).parents[1] / "records" / "real-cards.txt"


def run(*arguments):
    return CliRunner().invoke(app, ["review", *map(str, arguments)])


def test_a_record_of_real_cards_is_reviewed_for_either_seat():
    printed = run(REAL_CARDS).stdout
    assert printed.startswith("Seat 1\n\nRound 1")
    assert all(word in printed for word in ("5C take 5H", "exact", "forced", "Accuracy", "luck"))
    assert "turning point" in run(REAL_CARDS, "--seat", 2).stdout
    made = json.loads(run(REAL_CARDS, "--seat", 2, "--json").stdout)
    assert [move["ply"] for move in made["moves"]] == list(range(0, 48, 2))
    assert f"Margin {-made['margin']:+d}" in printed


def test_bad_input_is_named(tmp_path):
    assert "seats 1 to 2, not 3" in run(REAL_CARDS, "--seat", 3).output
    missing = run(tmp_path / "none.txt")
    assert missing.exit_code == 1
    assert "can't be read" in missing.output
