"""The six rivals: their names, and which of them a player has beaten."""

import re

import pytest

from cassino.display.rivals import RIVALS, rival_names
from cassino.game.notation import read_move
from cassino.hosting.people.ladder import Ladder
from cassino.players.levels import LEVELS, Level
from tests.web.grading import grade_all
from tests.web.playing import finish, look, offered_moves, send, start

ONE_ROUND = {"target": None}


@pytest.fixture
def pushovers(monkeypatch):
    """Every quick level only trails."""
    for name, level in LEVELS.items():
        trailer = Level(lambda view, _seed: read_move(f"{view.hand[0]} trail"), level.one_round)
        monkeypatch.setitem(LEVELS, name, trailer)


def win(client, view):
    while not view["over"]:
        moves = offered_moves(view)
        view = send(client, view, next((move for move in moves if "take" in move), moves[0])).json()
    assert view["result"]["outcome"] == "won"
    return view


def marked(client, mark):
    posts = re.findall(r'name="level" value="(\w+)"(.*?)</label>', client.get("/").text, re.DOTALL)
    assert [level for level, _ in posts] == list(LEVELS)
    return [level for level, post in posts if f'class="{mark}"' in post]


@pytest.mark.only_on("sqlite")
def test_every_level_is_dealt_with_its_face_name_and_label(client):
    assert list(RIVALS) == list(LEVELS)
    for level, rival in RIVALS.items():
        computer = start(client, level=level)["players"][1]
        assert (computer["name"], computer["label"]) == (str(rival.name), f"{level} computer")
        assert client.get(f"/static/img/rivals/{level}.svg").status_code == 200


@pytest.mark.only_on("sqlite")
def test_the_new_levels_play_a_match_that_is_recorded_and_listed(client):
    levels = ["beginner", "casual", "sharp"]
    view = finish(client, start(client, seats=4, levels=levels, house=ONE_ROUND))
    record = client.get(f"/api/matches/{view['id']}/record").text
    assert re.findall(r'Computer\d "(\w+)"', record) == levels
    assert "Sharp" in client.get("/me").text


def test_no_two_computers_share_a_name():
    assert len({name for level in LEVELS for name in rival_names([level] * 4).values()}) == 4 * len(LEVELS)
    mixed = rival_names(["medium", None, "easy", "medium"])
    assert {seat: str(name) for seat, name in mixed.items()} == {0: "Heron", 2: "Gull", 3: "Egret"}


@pytest.mark.only_on("sqlite")
def test_a_person_is_told_from_a_bird_at_their_table(client, new_client):
    guest = new_client()
    guest.put("/api/me", json={"name": "Heron"})
    view = start(client, mode="friends", seats=4, levels=[None, "medium", "medium"])
    seats = guest.get(f"/api/matches/{view['id']}/invitation").json()["seats"]
    assert [(seat["name"], seat["bird"]) for seat in seats[1:]] == [
        (None, None),
        (None, "Heron"),
        (None, "Egret"),
    ]
    guest.post(f"/api/matches/{view['id']}/join")
    players = look(client, view).json()["players"]
    assert [player["name"] for player in players] == ["You", "Guest “Heron”", "Heron", "Egret"]


@pytest.mark.parametrize(
    ("beaten", "to_try"),
    [("", "beginner"), ("easy", "casual"), ("beginner hard", "easy"), (" ".join(LEVELS), None)],
)
def test_the_next_to_try(beaten, to_try):
    assert Ladder(frozenset(beaten.split())).next == to_try


def test_a_win_at_either_length_earns_a_star_and_offers_the_level_above(client, new_client, pushovers):
    assert (marked(client, "star"), marked(client, "flag")) == ([], [])
    assert win(client, start(client, level="beginner"))["next_rival"] == {"level": "easy", "name": "Gull"}
    short = win(client, start(client, level="casual", rules="twenty-one", house=ONE_ROUND))
    assert (short["standard"], short["next_rival"]["level"]) == (False, "medium")
    assert (marked(client, "star"), marked(client, "flag")) == (["beginner", "casual"], ["medium"])
    assert marked(new_client(), "star") == []


@pytest.mark.only_on("sqlite")
def test_the_players_page_offers_the_same_rival_as_the_front_page(client, host, pushovers):
    win(client, start(client, level="sharp", house=ONE_ROUND))
    grade_all(host)
    assert re.findall(r'id="play-rival" data-level="(\w+)"', client.get("/me").text) == ["hard"]
    assert marked(client, "flag") == ["hard"]


@pytest.mark.only_on("sqlite")
def test_the_daily_counts_as_medium(client, pushovers):
    win(client, start(client, mode="daily"))
    assert marked(client, "star") == ["medium"]


@pytest.mark.only_on("sqlite")
def test_other_wins_earn_none(client, pushovers):
    for settings in [{"seats": 3}, {"house": {"royal": True}}, {"house": {"target": 11}}]:
        assert win(client, start(client, **settings))["next_rival"] is None
    assert win(client, start(client, mode="friends", levels=["easy"], house=ONE_ROUND))["next_rival"] is None
    view = start(client)
    view = send(client, view, offered_moves(view)[0]).json()
    view = client.post(f"/api/matches/{view['id']}/undo", json={"ply": view["ply"]}).json()
    assert win(client, view)["next_rival"] is None
    assert marked(client, "star") == []


@pytest.mark.only_on("sqlite")
def test_a_loss_earns_none(client):
    view = start(client)
    while not view["over"]:
        view = send(client, view, f"{view['hand'][0]} trail").json()
    assert (view["result"]["outcome"], view["next_rival"], marked(client, "star")) == ("lost", None, [])
