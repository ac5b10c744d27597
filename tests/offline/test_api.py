"""What answers the pages in a browser, run here natively."""

import json

import pytest
from typer.testing import CliRunner

from cassino.cli import app
from cassino.coach.lessons.courses import COURSES
from cassino.game.families import FAMILIES
from cassino.offline.api import answer
from cassino.players.levels import LEVELS
from tests.web.playing import offered_moves, send, start

ONE_ROUND = {"target": None}


class Browser:
    def __init__(self, language="en"):
        self.kept, self.language = {}, language

    def ask(self, method, path, **body):
        request = {"method": method, "path": path, "body": body, "language": self.language, "kept": self.kept}
        reply = json.loads(answer(json.dumps(request)))
        self.kept |= reply["changes"]
        return reply["status"], reply["body"]

    def get(self, method, path, **body):
        status, body = self.ask(method, path, **body)
        assert status == 200, body
        return body

    def start(self, mode="solo", rules="classic", **settings):
        dealt = self.get("POST", "/api/matches", mode=mode, rules=rules, house=ONE_ROUND, **settings)
        return self.get("GET", f"/api/matches/{dealt['id']}")

    def do(self, view, deed, **body):
        return self.get("POST", f"/api/matches/{view['id']}/{deed}", ply=view["ply"], **body)

    def play(self, view):
        return self.do(view, "moves", move=offered_moves(view)[0])

    def finish(self, view):
        while not view["over"]:
            view = self.play(view)
        return view


@pytest.fixture
def browser(monkeypatch, seeds):
    monkeypatch.setattr("cassino.offline.matches.new_seed", seeds)
    return Browser()


def test_a_match_is_told_just_as_a_server_tells_it(browser, client, seeds):
    served = start(client, level="medium", house=ONE_ROUND)
    seeds.choose(0)
    view = browser.start(level="medium")
    while True:
        assert view == served | {"id": view["id"]}
        if view["over"]:
            break
        view, served = browser.play(view), send(client, served, offered_moves(served)[0]).json()


@pytest.mark.parametrize("rules", FAMILIES)
def test_every_game_is_played_against_every_level_with_hints_and_undo(browser, rules):
    for level in LEVELS:
        first = browser.start(rules=rules, level=level)
        assert browser.play(first)["ply"] == first["ply"] + first["seats"]
    view = browser.get("GET", f"/api/matches/{first['id']}")
    view = browser.do(view, "moves", move=browser.do(view, "hint")["move"])
    view = browser.do(browser.do(view, "undo"), "undo")
    assert (view["hand"], view["practice"], view["undos"]) == (first["hand"], True, 2)
    assert browser.finish(view)["result"]


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_record_passes_the_verifier(browser, tmp_path, level):
    view = browser.finish(browser.start(level=level))
    (tmp_path / "record.txt").write_text(browser.get("GET", f"/api/matches/{view['id']}/record"))
    verified = CliRunner().invoke(app, ["verify", str(tmp_path / "record.txt")])
    assert "FAILED" not in verified.output
    assert ("-offline" in verified.output) == (level == "hard")


def test_two_share_the_device_and_keep_their_names_for_a_rematch(browser):
    view = browser.start("local", levels=[None], names=[" Ann ", "Bo"])
    assert browser.play(view)["seat"] == 1 - view["seat"]
    ended = browser.do(view, "resign")
    assert (ended["over"], ended["forfeit"]["seat"]) == (True, 1 - view["seat"])
    again = browser.get("GET", f"/api/matches/{browser.do(ended, 'rematch')['id']}")
    assert [player["name"] for player in again["players"]] == ["Ann", "Bo"]
    assert again["seed_hash"] != view["seed_hash"]


def test_a_refusal_changes_nothing_and_a_move_may_be_sent_twice(browser):
    view = browser.start()
    path, before = f"/api/matches/{view['id']}", dict(browser.kept)
    assert browser.ask("POST", f"{path}/moves", ply=view["ply"], move=f"{view['table'][0]} trail")[0] == 422
    assert browser.ask("POST", f"{path}/undo", ply=view["ply"]) == (
        409,
        {"error": "You have no move to undo."},
    )
    assert browser.ask("GET", f"{path}/record")[0] == 409
    assert browser.ask("GET", "/api/matches/0")[0] == browser.ask("GET", "/api/me")[0] == 404
    assert browser.kept == before
    assert browser.play(view) == browser.play(view)
    assert browser.ask("POST", f"{path}/moves", ply=view["ply"], move=offered_moves(view)[-1])[0] == 409


def test_the_tutor_makes_the_match_practice(browser):
    view = browser.start()
    assert list(browser.do(view, "tutor", move=offered_moves(view)[0])) == ["blunder"]
    assert browser.get("GET", f"/api/matches/{view['id']}")["practice"]


@pytest.mark.parametrize("rules", COURSES)
def test_lessons_and_puzzles_are_the_servers_own(browser, client, thought, rules):
    for path in (
        f"/api/lessons/{COURSES[rules].basics[0].slug}?rules={rules}",
        f"/api/puzzles/1?rules={rules}",
    ):
        assert browser.get("GET", path) == client.get(path).json()
    shown = browser.get("POST", f"/api/puzzles/1/answer?rules={rules}")
    assert browser.get("POST", f"/api/puzzles/1?rules={rules}&moves={shown['move']}")["view"]["ply"] > 0
    assert browser.get("GET", f"/api/puzzles/1/record?rules={rules}")["solved"] is False
    chosen = browser.get("GET", f"/api/puzzles?rules={rules}&at=next&first=1")
    assert chosen == {"name": "2", "title": "Puzzle 2", "following": 3}


def test_it_speaks_the_pages_language(client):
    refusal = Browser("it").ask("GET", "/api/matches/0")[1]
    assert refusal == client.get("/api/matches/0", headers={"accept-language": "it"}).json()
    assert refusal != Browser().ask("GET", "/api/matches/0")[1]
