"""Generated records, in every encoding that the manual lists, read as the text that was saved."""

import random
import re
from pathlib import Path

import pytest

from cassino.game.record.text import read_lines

RECORDS = [
    (Path(__file__).parents[1] / "records" / name).read_text(encoding="utf-8")
    for name in ("real-cards.txt", "version-1.txt")
]
NAMES = "Zoë José Müller ÅSA François Þór Œil É ß O’Neil Łukasz Nguyễn Дмитрий 李雷 さくら محمد 😀 Otter♠"
NAMES += " ÉLÉA Ann™ ★Ann★ xX_Zoë_Xx"  # These look like noise to a guesser of encodings.
REMARKS = ["well played!", "très bien", "“so close” – again…", "-" * 40, "charset: utf-16", "5 € a point"]
MARK = "\ufeff"
SAVINGS = [
    *((encoding, mark) for encoding in ("utf-8", "utf-16-le", "utf-16-be") for mark in ("", MARK)),
    ("utf-32-le", MARK),
    ("utf-32-be", MARK),
    ("cp1252", ""),
]


def typed_record(chance):
    text = re.sub(r'(?<=Player\d ").*(?=")', lambda _: chance.choice(NAMES.split()), chance.choice(RECORDS))
    if chance.random() < 0.3:
        signs, emoji = str.maketrans("CDHS", "♣♦♥♠"), chance.choice(["", "\ufe0f"])
        text = re.sub(r"\b[2-9ATJQK][CDHS]\b", lambda card: card[0].translate(signs) + emoji, text)
    if chance.random() < 0.3:
        text = f"{chance.choice(REMARKS)}\n{text}"
    if chance.random() < 0.3:
        text = text.replace("\n", f" # {chance.choice(REMARKS)}\n", chance.choice([3, 1000]))
    return text.replace("\n", chance.choice(["\n", "\r\n", "\r"])) + chance.choice(["", "", "\x1a"])


@pytest.mark.parametrize(("encoding", "mark"), SAVINGS)
def test_a_saved_record_reads_as_its_text(encoding, mark):
    chance = random.Random(1)
    for _ in range(60):
        saved = (mark + typed_record(chance)).encode(encoding, errors="ignore")
        assert list(read_lines(saved)) == list(read_lines(saved.decode(encoding)))


@pytest.mark.parametrize("size", [0, 1])
def test_a_byte_that_windows_1252_lacks_spoils_only_itself(size):
    saved = RECORDS[0].encode("cp1252", errors="ignore") + b"# \x81" + b" " * size
    assert list(read_lines(saved)) == list(read_lines(saved.decode("cp1252", errors="replace")))


@pytest.mark.parametrize("encoding", ["utf-16", "utf-32"])
def test_a_cut_character_in_a_comment_spoils_only_itself(encoding):
    saved = f"{RECORDS[0]}# 😀".encode(encoding)[:-1]
    assert list(read_lines(saved)) == list(read_lines(RECORDS[0]))
