"""`cassino verify`, on honest records and tampered ones."""

import re

import pytest
from typer.testing import CliRunner

from cassino.cli import app
from cassino.game.match import Match
from cassino.game.record import write_record
from cassino.game.rules import Rules
from cassino.game.shuffle import computer_seed, seed_hash
from cassino.players.levels import ENGINE_VERSION, LEVELS
from tests.playing import finished_match, seed_of

RULES = Rules.named(target=None)
SEED, OTHER_SEED = seed_of(1), seed_of(2)
TAGS = {"Computer2": "medium", "Engine": ENGINE_VERSION}


@pytest.fixture(scope="module")
def honest():
    match = Match(RULES, SEED)
    while not match.over:
        level = LEVELS[["easy", "medium"][match.turn]]
        match.play(level.choose(match.view(match.turn), computer_seed(SEED)))
    return write_record(match, TAGS)


@pytest.fixture
def verify(tmp_path):
    def run(text, *options):
        (tmp_path / "record.txt").write_text(text, encoding="utf-8")
        result = CliRunner().invoke(app, ["verify", str(tmp_path / "record.txt"), *options])
        outcomes = re.findall(r"(?m)^(\w+) +(FAILED|skipped) ", result.output)
        return result.exit_code, dict(outcomes), result.output

    return run


def test_an_honest_record_passes_and_the_limits_are_stated(verify, honest):
    code, outcomes, output = verify(honest)
    assert (code, outcomes) == (0, {})
    assert "all 24 of its moves" in output
    assert "fixed before play" in output.partition("It does not prove")[2]
    code, _, output = verify(honest, "--hash", seed_hash(SEED).upper())
    assert code == 0
    assert "The seed was fixed when you saw its hash" in output.partition("It does not prove")[0]


def test_a_changed_seed_or_hash_fails(verify, honest):
    assert verify(honest.replace(seed_hash(SEED), seed_hash(OTHER_SEED)))[:2] == (1, {"Hash": "FAILED"})
    assert verify(honest, "--hash", seed_hash(OTHER_SEED))[:2] == (1, {"Hash": "FAILED"})
    assert verify(re.sub(r"\[Seed .*", "", honest))[1]["Hash"] == "FAILED"


def test_cards_that_the_seed_does_not_give_fail(verify, honest):
    swapped = re.sub(r"\bK[CD]\b", lambda king: {"KC": "KD", "KD": "KC"}[king[0]], honest)
    code, outcomes, output = verify(swapped)
    assert (code, outcomes["Shuffle"], "Hash" in outcomes) == (1, "FAILED", False)
    assert "This proves" not in output


def test_moves_that_the_computer_would_not_choose_fail_unless_its_engine_is_another(verify):
    match = finished_match(RULES, 1)
    assert verify(write_record(match, TAGS))[:2] == (1, {"Computer": "FAILED"})
    code, outcomes, output = verify(write_record(match, {**TAGS, "Engine": "0"}))
    assert (code, outcomes) == (0, {"Computer": "skipped"})
    assert "without seeing hidden cards" in output.partition("It does not prove")[2]


def test_a_changed_result_fails_with_its_line(verify, honest):
    code, _, output = verify(re.sub(r'Result ".*"', 'Result "99-0"', honest))
    assert code == 1
    assert "Line 6: The moves give" in output


def test_a_game_with_real_cards_is_checked_for_its_moves_alone(verify, honest):
    code, outcomes, _ = verify(re.sub(r"\[Seed.*", "", honest))
    assert (code, outcomes) == (0, {"Hash": "skipped", "Shuffle": "skipped", "Computer": "skipped"})


def test_a_missing_file_is_named(tmp_path):
    result = CliRunner().invoke(app, ["verify", str(tmp_path / "lost.txt")])
    assert result.exit_code == 1
    assert "lost.txt can't be read" in result.output


def test_copied_moves_are_not_replayed_and_the_rest_are(verify):
    match = Match.replay(RULES, SEED, finished_match(RULES, 1).moves[:20])
    while not match.over:
        match.play(LEVELS["medium"].choose(match.view(match.turn), computer_seed(SEED)))
    code, outcomes, output = verify(write_record(match, {**TAGS, "copied": " 20 Moves"}))
    assert (code, outcomes) == (0, {})
    assert "all 14 of its moves after the 20 moves copied" in output
    assert "the copied moves" in output.partition("It does not prove")[2]
    assert verify(write_record(match, {**TAGS, "Copied": "2"}))[:2] == (1, {"Computer": "FAILED"})
    assert verify(write_record(match, {**TAGS, "Copied": "48"}))[:2] == (0, {"Computer": "skipped"})


@pytest.mark.parametrize("copied", ["49", "-1", "some", ""])
def test_an_impossible_number_of_copied_moves_is_refused_with_its_line(verify, honest, copied):
    code, _, output = verify(f'[Copied "{copied}"]\n{honest}')
    assert code == 1
    assert "Line 1: Copied is a number of moves from 0 to 48" in output
