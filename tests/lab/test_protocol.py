import json
import random
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from cassino.game.cards import codes
from cassino.game.rules import Rules
from cassino.lab.protocol.answers import answer, view_from
from cassino.lab.protocol.requests import choose_request
from cassino.players.levels import LEVELS
from tests.playing import finished_match, random_play, random_rules

CASES = {
    f"{path.stem}-{number}": json.loads(line)
    for path in sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
    for number, line in enumerate(path.read_text().splitlines(), start=1)
}
POSITION = {
    "ask": "legal",
    "rules": "classic",
    "seat": 0,
    "hand": ["2C", "9S"],
    "table": ["4H"],
    "builds": [],
}
SEVEN = {"total": 7, "cards": ["3C", "4D"], "multiple": False, "owners": [1]}
CHOOSE = {
    "ask": "choose",
    "level": "easy",
    "seed": 1,
    "rules": "classic",
    "seat": 0,
    "dealer": 1,
    "scores": [0, 0],
}
CHOOSE |= {"table": ["AC", "2C", "3C", "4C"], "hands": [["5C", "6C", "7C", "8C"]], "moves": []}
BUILT_7 = CHOOSE | {"moves": ["5C trail", "4D build 7 with 3C", "7C take [7]", "JD trail", "6C trail"]}


def ask(request):
    return answer(json.dumps(request))


@pytest.mark.parametrize("name", CASES)
def test_conformance_case(name):
    expected, given = CASES[name]["expect"], ask(CASES[name])
    if "moves" in expected:
        assert sorted(given["moves"]) == sorted(expected["moves"])
    else:
        assert {field: given[field] for field in expected} == expected
        assert ("why" in given) == (expected.get("legal") is False)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ([], "one JSON object"),
        ({"ask": "dance"}, '"ask" must be'),
        ({"ask": "legal"}, '"rules" is missing'),
        (POSITION | {"seat": "0"}, '"seat" is wrong'),
        (POSITION | {"seat": 2}, "no seat 2"),
        (POSITION | {"rules": "poker"}, "no rule set"),
        (POSITION | {"rules": "scopa"}, "no 9S in this pack. The card that counts 9 is written QS"),
        (POSITION | {"rules": "swedish", "builds": [SEVEN]}, "no builds in Swedish Cassino"),
        (POSITION | {"rules": "scopone", "seats": 2}, "4 seats"),
        (CHOOSE | {"rules": "scopa", "table": ["AC", "KC", "KD", "KH"], "hands": []}, "dealt again"),
        (
            CHOOSE | {"rules": "scopa", "dealer": 0, "hands": [["5C", "6C", "7C"]], "moves": ["9D trail"]},
            "no 9D in this pack",
        ),
        (POSITION | {"hand": ["1X"]}, "not a card"),
        (POSITION | {"table": ["2C"]}, "2♣ is in two places"),
        (POSITION | {"builds": [SEVEN | {"total": 8}]}, "sets of 8"),
        (POSITION | {"builds": [SEVEN | {"owners": [0]}]}, "holds no card"),
        (POSITION | {"ask": "suggest", "card": "KD"}, "not in the hand"),
        (POSITION | {"ask": "check", "move": "jump"}, "not a move"),
        (CASES["score-1"] | {"moves": CASES["score-1"]["moves"][:9]}, "48 moves, not 9"),
        (CASES["score-1"] | {"dealer": 1}, "Move 1"),
        (CASES["score-1"] | {"deals": []}, "6 deals"),
        (CHOOSE | {"level": "impossible"}, "no level"),
        (CHOOSE | {"dealer": 0}, "seat 1's turn"),
        (CHOOSE | {"hands": []}, "needs 1 hand"),
        (CHOOSE | {"scores": [0]}, "one score for each"),
        (CHOOSE | {"moves": ["5C trail", "6C trail"]}, "can't hold the 6♣"),
        (BUILT_7 | {"moves": [*BUILT_7["moves"], "KD trail", "8C trail", "QD trail"]}, "too few cards left"),
        (BUILT_7 | {"hands": [["5C", "7C", "7D", "7H"], ["7S", "8D", "8H", "8S"]]}, "Move 2"),
    ],
)
def test_a_bad_request_names_its_cause(bad, cause):
    assert cause in ask(bad)["error"]


@pytest.mark.parametrize(
    "rules", [Rules.named("twenty-one"), Rules.named(seats=4, partners=True, target=None)]
)
def test_choose_gives_the_move_that_the_level_plays_in_a_match(rules):
    for match in random_play(rules, 2):
        if not match.over:
            view = match.view(match.turn)
            request = CHOOSE | {
                "level": "medium",
                "rules": rules.name,
                "seats": rules.seats,
                "target": rules.target,
            }
            request |= {
                "partners": rules.partners,
                "seat": view.seat,
                "dealer": view.dealer,
                "scores": view.scores,
            }
            request |= {"table": codes(view.opening), "hands": [codes(hand) for hand in view.hands]}
            request |= {"moves": [str(move) for move in view.moves]}
            assert ask(request) == {"move": str(LEVELS["medium"].choose(view, 1))}


def test_every_real_history_is_accepted_under_any_rules():
    for number in range(40):
        played = finished_match(
            replace(random_rules(random.Random(number)), target=None, count_out=False), number
        )
        again = played.rounds[0].restarted()
        for move in played.moves[:-1]:
            again.replay(move)
        view = again.view(again.turn)
        assert view_from(choose_request(view, "easy", 0)) == view


def test_the_command_answers_each_line_at_once_and_survives_junk():
    command = [sys.executable, "-m", "cassino", "engine"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:
        for line, field in [
            (b"\xff{", "error"),
            (b"[" * 99999, "error"),
            (json.dumps(POSITION).encode(), "moves"),
        ]:
            engine.stdin.write(line + b"\r\n")
            engine.stdin.flush()
            assert list(json.loads(engine.stdout.readline())) == [field]
    assert engine.returncode == 0
