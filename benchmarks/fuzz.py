"""Fuzz the readers of moves, records and engine requests with atheris (`pip install atheris`).

    python benchmarks/fuzz.py move|record|protocol [libFuzzer flags, like -max_total_time=60]

It runs interpreted, where an index out of range is an error. Keep each finding as a test.
"""

import json
import os
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["CASSINO_INTERPRETED"] = "1"
atheris = import_module("atheris")

with atheris.instrument_imports(include=["cassino.game", "cassino.lab"]):
    import cassino
    from cassino.game.cards import CARD_BY_CODE
    from cassino.game.notation import read_move
    from cassino.lab.protocol.answers import answer
    from cassino.lab.protocol.requests import choose_request

CASES = Path(__file__).parents[1] / "tests" / "cases"
WORDS = [
    *CARD_BY_CODE,
    "take",
    "build",
    "raise",
    "trail",
    " with ",
    " to ",
    "[8]",
    "10",
    "null",
    "true",
    "-1",
]
SAMPLE_RULES = [
    cassino.Rules.named(target=None),
    cassino.Rules.named("twenty-one", target=11, count_out=True),
    cassino.Rules.named(seats=4, partners=True, draw=True, royal=True, aces_high=True, target=None),
]


def move(data: bytes) -> None:
    try:
        read = read_move(data.decode(errors="replace"))
    except cassino.NotationError:
        return
    assert read_move(str(read)) == read


def record(data: bytes) -> None:
    try:
        read = cassino.read_record(data)
    except cassino.RecordError:
        return
    assert cassino.read_record(cassino.write_record(read.match, read.tags)).match.moves == read.match.moves


def protocol(data: bytes) -> None:
    if b"hard" not in data:  # Too slow when interpreted, and it reads a request as the other levels do.
        json.dumps(answer(data))


def samples() -> dict[Callable[[bytes], None], list[str]]:
    requests = [line for file in sorted(CASES.glob("*.jsonl")) for line in file.read_text().splitlines()[:8]]
    moves, records = [], []
    for rules in SAMPLE_RULES:
        match = cassino.new_match(rules, seed=1)
        while (seat := match.turn) is not None:
            if match.ply % 9 == 0:
                requests.append(choose_request(match.view(seat), "easy", 0).model_dump_json())
            match.play(cassino.computer_move(match.view(seat), "easy"))
        moves += [str(played) for played in match.moves]
        records.append(cassino.write_record(match, {"Event": "Fuzz"}))
    return {move: moves, record: records, protocol: requests}


def main(name: str, *flags: str) -> None:
    target = {"move": move, "record": record, "protocol": protocol}[name]
    with TemporaryDirectory() as folder:
        corpus, words = Path(folder, "corpus"), Path(folder, "words")
        corpus.mkdir()
        for number, sample in enumerate(samples()[target]):
            (corpus / str(number)).write_text(sample, encoding="utf-8")
        words.write_text("".join(f'"{word}"\n' for word in WORDS))
        atheris.Setup([sys.argv[0], str(corpus), f"-dict={words}", *flags], target)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
