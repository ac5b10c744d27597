import json
import os
import re
import socket
import subprocess
import sys

import httpx
import pytest

SEED_HASH = "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
TABLE = "--rules classic --seats 4 --partners --house royal --house target=11"
SERVING = "host port database workers trusted-proxy rate-limit metrics-port log-level log-format"


def test_version(command):
    assert re.fullmatch(r"cassino \S+ \(engine \d+\)\n", command("--version"))


def test_play(command):
    def play(seed):
        return command("play", "--level", "medium", "--seed", seed, *TABLE.split(), typed="1\n1\nquit\n")

    assert play(1) == play(1) != play(2)


def test_arena(command):
    options = "--pairs 1 --matches --seed 5 --jobs 1 --sprt 0 1 --stop-early --timeout 5 --level easy --json"
    result = json.loads(command("arena", "medium", "greedy", *options.split(), *TABLE.split()))
    assert [player["name"] for player in result["players"]] == ["medium", "greedy"]
    assert (result["pairs"], result["first_seed"], result["sprt"]["high"]) == (1, 5, 1)
    assert {"rules", "lead", "lead_margin", "wins", "wins_margin", "forfeit"} <= result.keys()
    for players in (["random", "sampler2"], ["bluffer", "peeker"]):
        command("arena", *players, "--pairs=1", "--jobs=1")


def test_arena_with_a_bot(command, tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text("class Bot:\n    def choose(self, view, seed):\n        return view.legal_moves()[0]\n")
    command("arena", f"{bot}:Bot", "easy", "--pairs=1", "--jobs=1", "--timeout=60")


def test_bench(command):
    figures = json.loads(command("bench", "--json", "--seconds=0.01"))
    assert figures["random_moves_per_second"] == 48 * figures["random_rounds_per_second"] > 0
    assert figures["search_nodes_per_second"] > 0
    assert figures["levels"].keys() >= {"easy", "medium", "hard"}


@pytest.mark.parametrize("network", ["standard", "general"])
def test_train_takes_its_arguments(command, network, tmp_path):
    assert "--rounds" in command("train", network, tmp_path / "weights.gz", "--rounds=1", "--help")
    command("train", network, tmp_path / "weights.txt", status=2)


def test_verify(command, sample):
    checks = command("verify", sample("version-1.txt"), "--hash", SEED_HASH).splitlines()[:5]
    assert [line.split()[:2] for line in checks[:4]] == [
        [check, "ok"] for check in ("Hash", "Shuffle", "Moves", "Result")
    ]
    command("verify", sample("version-1.txt"), "--hash", "0" * 64, status=1)


def test_review(command, sample):
    review = json.loads(command("review", sample("real-cards.txt"), "--seat", 2, "--json"))
    assert {"engine", "accuracy", "turning_points", "margin", "luck", "skill"} <= review.keys()
    assert [move["step"] for move in review["moves"]] == list(range(0, 48, 2))
    fields = {
        "round",
        "played",
        "best",
        "why",
        "loss",
        "label",
        "exact",
        "forced",
        "throws_match",
        "expected",
    }
    assert all(fields <= move.keys() for move in review["moves"])


def test_engine(engine):
    build = {"total": 9, "cards": ["3C", "6D"], "multiple": False, "owners": [1]}
    position = {"rules": "classic", "seat": 0, "hand": ["9S"], "table": ["4H", "5S", "KD"], "builds": [build]}
    moves = ["9S take 4H 5S", "9S take 4H 5S [9]", "9S take [9]", "9S trail"]
    assert sorted(engine("legal", **position, unknown=1)["moves"]) == moves
    assert engine("suggest", **position, card="9S") == {"move": moves[1], "lit": ["4H", "5S"]}
    assert engine("check", **position, move="9♠ TAKE 5s, 4h")["legal"] is True
    assert engine("check", **position, move="9S take KD").keys() == {"legal", "why"}
    assert list(engine("check", **position, move="resign")) == ["error"]

    opening = {"rules": "classic", "dealer": 1, "table": ["2H", "5H", "7D", "8H"], "scores": [0, 0]}
    seen = {"seat": 0, "hands": [["4C", "6D", "8D", "TD"]], "moves": []}
    assert engine("choose", **opening, **seen, level="medium", seed=1, target=21) == {"move": "TD take 2H 8H"}


def test_the_engine_scores_a_recorded_round(engine, sample):
    text = sample("version-1.txt").read_text(encoding="utf-8").partition("Round 2")[0]
    hands = [hand.split() for hand in re.findall(r"Hand \d: (.*)", text)]
    moves = [move.strip() for row in re.findall(r"(?m)^ ?\d+\. (.*)", text) for move in row.split("|")]
    deals = [hands[first : first + 2] for first in range(0, 12, 2)]
    scored = engine(
        "score", rules="classic", dealer=1, table=["2H", "5H", "7D", "8H"], deals=deals, moves=moves
    )
    assert "Points: {}-{}".format(*scored["points"]) in text


@pytest.mark.parametrize("given_as", ["options", "variables"])
def test_serve(given_as, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        metrics = free.getsockname()[1]
    values = f"127.0.0.1 0 sqlite:///{tmp_path}/games.db 1 127.0.0.1 500 {metrics} info json"
    settings = dict(zip(SERVING.split(), values.split(), strict=True))
    options = [f"--{name}={value}" for name, value in settings.items() if given_as == "options"]
    variables = {f"CASSINO_{name.upper().replace('-', '_')}": value for name, value in settings.items()}
    with subprocess.Popen(
        [sys.executable, "-m", "cassino", "serve", *options],
        env=os.environ | ({} if options else variables),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            with httpx.Client(timeout=30, trust_env=False, verify=False) as client:
                started = client.post(f"{url}/api/matches", json={}, headers={"X-Forwarded-Proto": "https"})
                counted = client.get(f"http://127.0.0.1:{metrics}/metrics").text
        finally:
            server.terminate()
        (entry,) = (entry for entry in map(json.loads, server.stderr) if "route" in entry)
    assert server.returncode == 0
    assert (tmp_path / "games.db").exists()
    assert "Secure" in started.headers["set-cookie"]
    assert {"time", "level", "logger", "process", "message", "method", "status", "ms"} <= entry.keys()
    assert 'cassino_requests_total{method="POST",route="/api/matches",status="200"} 1' in counted
    assert "cassino_request_seconds_bucket" in counted
    assert "cassino_open_requests" in counted


def test_cassino_alone_takes_a_port_and_a_database(command):
    assert {"--port", "--database"} <= set(re.findall(r"--\w+", command("--help")))
