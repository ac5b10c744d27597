"""Commands whose output can't hold a suit's sign, as when it is piped on Windows."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

REAL_CARDS = Path(__file__).parents[1] / "records/real-cards.txt"


def cassino(*arguments, typed=b"", encoding="cp1252"):
    environment = {**os.environ, "PYTHONIOENCODING": encoding}
    command = [sys.executable, "-m", "cassino", *arguments]
    done = subprocess.run(command, input=typed, env=environment, capture_output=True)
    assert b"Traceback" not in done.stderr
    return (done.stdout + done.stderr).decode(encoding)


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_a_match_is_played_with_letters_for_suits(encoding):
    with_signs = cassino("play", "--seed=1", typed=b"quit\n", encoding="utf-8")
    (hand,) = (line for line in with_signs.splitlines() if line.startswith("Hand"))
    shown = cassino("play", "--seed=1", typed=b"\x81\n" + b"1\n" * 24, encoding=encoding)
    assert hand not in shown
    assert hand.translate(str.maketrans("♣♦♥♠", "CDHS")) in shown
    assert "Your score is" in shown


def test_a_name_that_cannot_be_written_is_spelt_out(tmp_path):
    record = tmp_path / "record.txt"
    record.write_bytes(REAL_CARDS.read_bytes().replace(b'[Player1 "', '[Player1 "Łé'.encode()))
    assert "\\u0141é" in cassino("review", record)


def test_a_refusal_on_standard_error_has_letters_for_suits_too(tmp_path):
    assert "10D.txt can't be read" in cassino("verify", tmp_path / "10♦.txt")
