import re

import pytest

from cassino.coach.puzzles.solving import Solving
from cassino.hosting import puzzles
from cassino.hosting.games import FIRST_GAME
from tests.web.playing import refusal

pytestmark = pytest.mark.usefixtures("thought")


def play(client, name, *moves, asking=""):
    return client.post(f"/api/puzzles/{name}{asking}", params={"moves": ";".join(moves)})


def solution(host, name, rules="classic"):
    solving, moves = Solving(host.puzzles[rules].named(str(name)).start), []
    while not solving.finished:
        moves.append(solving.answer()[0])
        solving.play(moves[-1])
    return list(map(str, moves))


def record(client, name=4):
    return client.get(f"/api/puzzles/{name}/record").json()


def test_todays_puzzle_is_seen_with_no_cookie_and_kept_once_it_is_solved(client, host):
    assert 'data-name="2030-01-01"' in client.get("/puzzles").text
    puzzle = client.get("/api/puzzles/2030-01-01").json()
    computer = puzzle["view"]["players"][1]
    assert len(computer["hand"]) == computer["cards"]
    assert not client.cookies
    moves = solution(host, "2030-01-01")
    assert not play(client, "2030-01-01", *moves[:-1]).json()["finished"]
    assert record(client, "2030-01-01")["solved"] is None
    puzzle = play(client, "2030-01-01", *moves).json()
    assert (len(moves), puzzle["finished"], puzzle["view"]["events"][-1]["type"]) == (4, True, "count")
    assert puzzle["figures"][0][0] > puzzle["figures"][1][0]
    assert puzzle["words"].startswith("Solved!")
    assert record(client, "2030-W01-2")["solved"] is True
    for too_many in (
        play(client, "2030-01-01", *moves, moves[0]),
        play(client, "2030-01-01", *moves, asking="/answer"),
    ):
        assert too_many.json() == {"error": "This puzzle is finished."}


@pytest.mark.parametrize("slip", [{"moves": ["6D trail"]}, {"moves": [], "asking": "/answer"}])
def test_a_newcomers_wrong_move_or_peek_fails_the_puzzle_for_good(client, host, slip):
    play(client, 4, *slip["moves"], asking=slip.get("asking", ""))
    assert "only a first try" in play(client, "04", *solution(host, 4)).json()["words"]
    assert (record(client)["solved"], record(client)["streak"]) == (False, 0)


def test_an_illegal_move_fails_nothing_and_a_later_slip_undoes_nothing(client, host):
    assert play(client, 4, "KS trail").status_code == 422
    play(client, 4, *solution(host, 4))
    assert play(client, 4, "6D trail").status_code == 422
    assert record(client)["solved"] is True


def test_a_streak_is_kept_downloaded_and_deleted(client, new_client, host):
    for name in (2, 1):
        play(client, name, *solution(host, name))
    play(client, 4, "6D trail")
    play(client, 3, *solution(host, 3))
    kept = record(client)
    assert (kept["streak"], kept["best_streak"]) == (1, 2)
    assert [sum(grade[key] for grade in kept["grades"]) for key in ("solved", "tried")] == [3, 4]
    assert record(new_client())["best_streak"] == 0
    downloaded = client.get("/api/me/data").json()["puzzles"]
    assert [each["name"] for each in downloaded] == ["2", "1", "4", "3"]
    assert downloaded[2] == {
        "name": "4",
        "grade": host.puzzles["classic"].named("4").grade,
        "solved": False,
        "decided_at": "2030-01-01T12:00:00+00:00",
    }
    client.delete("/api/me")
    assert client.get("/api/me/data").json()["puzzles"] == []


def test_each_game_has_its_own_puzzles_and_record(client, host):
    def get(path, rules):
        return client.get(f"/api/puzzles/{path}", params={"rules": rules}).json()

    assert 'data-name="2030-01-01" data-game="Scopa"' in client.get("/scopa/puzzles").text
    assert len({str(get("2030-01-01", rules)["view"]["hand"]) for rules in host.puzzles}) == 3
    moves = ";".join(solution(host, 4, "scopa"))
    solved = client.post("/api/puzzles/4", params={"rules": "scopa", "moves": moves}).json()
    assert solved["words"].startswith("Solved!")
    assert [len(prime["cards"]) for prime in solved["primes"]] == [4, 4]
    client.post("/api/puzzles/4/answer", params={"rules": "escoba"})
    records = {rules: get("4/record", rules) for rules in host.puzzles}
    assert {rules: (each["solved"], each["streak"]) for rules, each in records.items()} == {
        "classic": (None, 0),
        "scopa": (True, 1),
        "escoba": (False, 0),
    }
    assert client.get("/scopa/puzzles/next?first=4").headers["location"] == "/scopa/puzzles/5"
    assert client.get("/puzzles/next?first=4").headers["location"] == "/puzzles/4"
    assert [each["name"] for each in client.get("/api/me/data").json()["puzzles"]] == ["scopa/4", "escoba/4"]


def test_the_next_puzzle_is_untried_and_of_the_chosen_grade(client):
    def after(name, choice=""):
        link = re.search(r'href="(.*?)" data-part="puzzle-next"', client.get(f"/puzzles/{name}").text)[1]
        return client.get(link + choice).headers["location"]

    assert (after(3), after(999999999)) == ("/puzzles/4", "/puzzles/1")
    play(client, 4, "6D trail")
    assert after(3) == "/puzzles/5"
    for grade in ("easy", "medium", "hard"):
        assert client.get(f"/api{after(1, f'&grade={grade}')}").json()["grade"] == grade


def test_a_busy_computer_sets_no_new_puzzle_but_kept_ones_go_on(client, host, monkeypatch):
    monkeypatch.setattr(puzzles, "MOST_KEPT", 2)
    host.puzzles["classic"] = puzzles.Puzzles(FIRST_GAME, host.thinker, host.database, host.now)
    for name in (1, 2, 1, 3):
        assert client.get(f"/api/puzzles/{name}").status_code == 200
    monkeypatch.setattr(host.thinker._advice_places, "take", lambda _asker: False)
    for path in ("/api/puzzles/1", "/api/puzzles/3", "/puzzles/2"):
        assert client.get(path).status_code == 200
    status, sentence = refusal(client.get("/api/puzzles/2"))
    assert (status, "this puzzle" in sentence) == (429, True)


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize(
    ("method", "path", "status", "sentence"),
    [
        ("GET", "/api/puzzles/0", 404, "nothing at this address"),
        ("GET", "/api/puzzles/1?rules=scopone", 404, "nothing at this address"),
        ("GET", "/api/puzzles/1000000000", 404, "nothing at this address"),
        ("GET", "/api/puzzles/2030-02-30", 404, "nothing at this address"),
        ("POST", "/api/puzzles/2030-01-02", 404, "has not been set yet"),
        ("POST", "/api/puzzles/4?moves=6D trail", 422, "That "),
        ("POST", "/api/puzzles/4?moves=KS trail", 422, "K♠"),
        ("POST", "/api/puzzles/4?moves=ZZ trail", 422, "card"),
        ("GET", "/api/puzzles/4/selection?card=8C&builds=x", 422, "named by their totals"),
        ("GET", "/puzzles/next?grade=fiendish", 422, "'easy', 'medium' or 'hard'"),
    ],
)
def test_a_bad_request_is_refused_in_a_sentence(client, method, path, status, sentence):
    reply = client.request(method, path)
    assert reply.status_code == status
    assert sentence in reply.json()["error"]
