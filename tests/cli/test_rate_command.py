import json

import pytest
from typer.testing import CliRunner

from cassino.cli import app
from cassino.coach.rating.calibration import SCALES
from cassino.coach.rating.grading import grade_match
from cassino.coach.rating.scale import Rater
from cassino.game.record import write_record
from cassino.game.rules import Rules
from tests.playing import finished_match


@pytest.fixture
def record(tmp_path):
    def record(name, number=1, rules="classic", tags=None, **settings):
        match = finished_match(Rules.named(rules, target=None, **settings), number)
        (tmp_path / name).write_text(write_record(match, tags or {}), encoding="utf-8")
        return str(tmp_path / name)

    return record


def rate(*arguments):
    return CliRunner().invoke(app, ["rate", *arguments])


def test_it_rates_the_seat_over_all_the_files(record):
    result = rate(record("a", 1), record("b", 2), "--seat", "2", "--json")
    matches = [finished_match(Rules.named(target=None), number) for number in (1, 2)]
    rating = Rater(SCALES["classic"]).after(grade_match(match, 1).rounds[0] for match in matches)
    assert json.loads(result.stdout) == {
        "rating": rating.rating,
        "plus_minus": rating.plus_minus,
        "rounds": 2,
    }


def test_records_that_do_not_count_are_named(record):
    files = [record("royal", royal=True), record("three", seats=3), record("aid", tags={"Practice": "yes"})]
    result = rate(*files, "--json")
    assert json.loads(result.stdout) == {"rating": None, "plus_minus": None, "rounds": 0}
    assert [line.partition(" is left out: ")[0] for line in result.stderr.splitlines()] == files


def test_rule_sets_are_rated_apart(record):
    files = record("a"), record("b", rules="twenty-one")
    assert "from 1 round of classic (provisional)" in rate(*files).stdout
    assert "from 1 round of twenty-one" in rate(*files, "--rules", "twenty-one").stdout


def test_bad_input_is_named(record):
    for arguments, cause in [
        ([record("a"), "--seat", "3"], "has seats 1 to 2"),
        ([record("a"), "--rules", "poker"], "poker"),
        (["missing.txt"], "missing.txt can't be read"),
    ]:
        result = rate(*arguments)
        assert result.exit_code != 0
        assert cause in result.stderr


def test_games_are_never_mixed_and_one_with_no_rating_is_named(record):
    files = record("a", rules="finnish"), record("b", rules="scopa"), record("c", rules="escoba"), record("d")
    result = rate(*files)
    assert "from 1 round of scopa" in result.stdout
    assert "a is left out: Finnish Cassino has no rating." in result.stderr
    assert result.stderr.count("and this rating is for scopa") == 2
