import json
import re
from pathlib import Path

from typer.testing import CliRunner

from cassino.cli import app
from cassino.game.record import read_record

REAL_CARDS = Path(__file__).parents[1] / "records" / "real-cards.txt"


def run(*arguments):
    return CliRunner().invoke(app, ["review", *map(str, arguments)])


def test_a_record_of_real_cards_is_reviewed_for_either_seat():
    printed = run(REAL_CARDS).stdout
    own, other = read_record(REAL_CARDS.read_bytes()).match.scores
    assert re.match(rf"Ben \(seat 1\) {'won' if own > other else 'lost'} {own}–{other}\n\nRound 1", printed)
    assert re.findall(r"^ +(\d+)  ", printed, re.MULTILINE) == [str(row) for row in range(1, 25)]
    assert all(word in printed for word in ("5C take 5H", "exact", "forced", "Accuracy"))
    parts = re.findall(
        r"^(Own errors|Their errors|Luck of the deals|The rest) +(\S+)$", printed, re.MULTILINE
    )
    assert len(parts) == 4
    assert round(sum(float(points) for _, points in parts), 1) == own - other
    erring = run(REAL_CARDS, "--seat", 2).stdout
    assert all(words in erring for words in ("turning point", "Theme: "))
    made = json.loads(run(REAL_CARDS, "--seat", 2, "--json").stdout)
    assert [move["step"] for move in made["moves"]] == list(range(0, 48, 2))
    assert f"Margin {-made['margin']:+d}" in printed


def test_bad_input_is_named(tmp_path):
    assert "seats 1 to 2, not 3" in run(REAL_CARDS, "--seat", 3).output
    missing = run(tmp_path / "none.txt")
    assert missing.exit_code == 1
    assert "can't be read" in missing.output


def test_an_unfinished_record_is_reviewed_but_not_verified(tmp_path):
    text = REAL_CARDS.read_text(encoding="utf-8")
    stopped = tmp_path / "stopped.txt"
    stopped.write_text(text[: text.index("7♥ take")], encoding="utf-8")
    printed = run(stopped).stdout
    assert all(words in printed for words in ("after 10 moves", "the last 1 move.", "no margin or luck"))
    made = json.loads(run(stopped, "--json").stdout)
    assert (len(made["moves"]), made["unfinished"], made["unjudged"], "luck" in made) == (4, True, 1, False)
    verified = CliRunner().invoke(app, ["verify", str(stopped)])
    assert (verified.exit_code, "The match is unfinished" in verified.output) == (1, True)
