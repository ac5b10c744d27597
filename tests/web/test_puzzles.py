from contextlib import ExitStack

import pytest

from cassino.hosting import puzzles
from cassino.hosting.processes.thinking import PLACES
from tests.web.playing import refusal


def test_todays_puzzle_is_solved_with_no_cookie(client):
    assert 'data-name="2030-01-01"' in client.get("/puzzles").text
    moves = []
    while (puzzle := client.get("/api/puzzles/2030-01-01", params={"moves": ";".join(moves)}).json())[
        "answer"
    ]:
        computer = puzzle["view"]["players"][1]
        assert len(computer["hand"]) == computer["cards"]
        moves.append(puzzle["answer"]["move"])
    assert (len(moves), puzzle["finished"], puzzle["view"]["events"][-1]["type"]) == (4, True, "count")
    assert puzzle["figures"][0][0] > puzzle["figures"][1][0]
    too_many = client.get("/api/puzzles/2030-01-01", params={"moves": ";".join([*moves, moves[0]])})
    assert too_many.json() == {"error": "This puzzle is finished."}
    assert not client.cookies


def test_a_busy_computer_sets_no_new_puzzle_but_kept_ones_go_on(client, host, monkeypatch):
    monkeypatch.setattr(puzzles, "MOST_KEPT", 2)
    host.puzzles = puzzles.Puzzles(host.thinker)
    monkeypatch.setattr(host.thinker, "_in_worker", lambda find, name: find(name))
    for name in (1, 2, 1, 3):
        assert client.get(f"/api/puzzles/{name}").status_code == 200
    with ExitStack() as queue:
        for _ in range(PLACES):
            queue.enter_context(host.thinker.place_for(["hard"]))
        for path in ("/api/puzzles/1", "/api/puzzles/3", "/puzzles/2"):
            assert client.get(path).status_code == 200
        status, sentence = refusal(client.get("/api/puzzles/2"))
        assert (status, "this puzzle" in sentence) == (429, True)


def test_there_is_always_a_next_puzzle(client):
    assert 'href="/puzzles/8"' in client.get("/puzzles/7").text
    assert 'href="/puzzles/1"' in client.get("/puzzles/999999999").text


@pytest.mark.parametrize(
    ("path", "status", "sentence"),
    [
        ("0", 404, "nothing at this address"),
        ("1000000000", 404, "nothing at this address"),
        ("2030-02-30", 404, "nothing at this address"),
        ("2030-01-02", 404, "has not been set yet"),
        ("4?moves=6D trail", 422, "That "),
        ("4?moves=KS trail", 422, "K♠"),
        ("4?moves=ZZ trail", 422, "card"),
        ("4/selection?card=8C&builds=x", 422, "named by their totals"),
    ],
)
def test_a_bad_request_is_refused_in_a_sentence(client, path, status, sentence):
    reply = client.get(f"/api/puzzles/{path}")
    assert reply.status_code == status
    assert sentence in reply.json()["error"]
