"""Records that the first release wrote, with engine 1."""

from pathlib import Path

from cassino.cli.verifier import check_record
from cassino.game.record import read_record


def findings(name, *change):
    text = (Path(__file__).with_name("engine-1") / f"{name}.txt").read_text(encoding="utf-8")
    *others, computer = check_record(read_record(text.replace(*change) if change else text))
    assert {finding.outcome for finding in others} == {"ok"}
    return computer.outcome, computer.detail


def test_levels_that_have_not_changed_are_replayed():
    outcome, detail = findings("easy-medium")
    assert outcome == "ok"
    assert "all 48 of its moves" in detail
    assert findings("easy-medium", '"easy"', '"medium"')[0] == "FAILED"


def test_a_level_that_has_changed_is_reported_as_not_replayed():
    outcome, detail = findings("medium-hard")
    assert outcome == "skipped"
    assert "Seat 1's level is unchanged" in detail
    assert "Seat 2's moves are not replayed" in detail
    assert findings("medium-hard", 'Engine "1"', 'Engine "2"')[0] == "FAILED"


def test_a_changed_level_does_not_excuse_the_other_seat():
    assert findings("medium-hard", '"medium"', '"easy"')[0] == "FAILED"
