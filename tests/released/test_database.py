"""A database that the release wrote, with every kind of row."""

import sqlite3
from contextlib import closing

import pytest

import cassino
from tests.web.grading import grade_all


@pytest.fixture
def database_url(tmp_path, sample):
    with closing(sqlite3.connect(tmp_path / "released.db")) as connection:
        connection.executescript(sample("version-1.sql").read_text(encoding="utf-8"))
    return f"sqlite:///{tmp_path}/released.db"


@pytest.mark.parametrize("cookie", ["first-token", "device-token"])
def test_its_player_finds_everything_and_plays_on(program, clock, cookie):
    clock.advance(days=2)
    program.headers["Cookie"] = f"cassino_player={cookie}"
    data = program.answer("GET", "/api/me/data")
    assert (data["name"], data["daily_scores"], len(data["matches"])) == ("Otter ♠", {"2030-01-01": 0}, 6)
    assert program.answer("GET", "/api/daily/leaderboard?date=2030-01-01")["you"]["rank"] == 1

    (review,) = data["reviews"]
    assert program.get(review["link"]).status_code == 200
    daily = {"id": review["match"]}
    whys = [move["why"] for move in program.look(daily, "/review")["moves"]]
    assert whys == [move["why"] for move in review["review"]["moves"]] != []
    assert cassino.read_record(program.get(f"/api/matches/{daily['id']}/record").content).match.over

    views = [program.look(match) for match in data["matches"]]
    assert [program.move(view)["ply"] > view["ply"] for view in views if view["turn"] is not None] == [
        True
    ] * 4


def test_its_finished_match_is_graded_and_the_errors_come_back(program, host, clock, thought):
    clock.advance(days=2)
    program.headers["Cookie"] = "cassino_player=first-token"
    assert program.answer("GET", "/api/me/rating")["rounds"] == 0
    grade_all(host)
    (daily,) = [match for match in program.answer("GET", "/api/me/data")["matches"] if match["grade"]]
    rounds = cassino.read_record(daily["record"]).match.rounds
    assert program.answer("GET", "/api/me/rating")["rounds"] == len(rounds)
    assert daily["id"] in program.answer("POST", "/api/mistakes/next")["mistake"]["path"]


def test_it_is_backed_up_restored_and_its_names_are_hidden(command, database_url, tmp_path, monkeypatch):
    backup, restored = tmp_path / "backup.db", ["--database", f"sqlite:///{tmp_path}/restored.db"]
    monkeypatch.setenv("CASSINO_DATABASE", database_url)
    command("backup", backup)
    command("backup", backup, "--database", database_url, status=1)
    command("restore", backup, *restored)
    assert command("names", "list", *restored) == "1\tshown\tOtter ♠\n2\thidden\tRosy Falcon\n"
    command("names", "hide", "OTTER ♠", *restored)
    command("names", "show", "--id", 2, *restored)
    assert command("names", "list", *restored) == "1\thidden\tOtter ♠\n2\tshown\tRosy Falcon\n"
    command("names", "show", "Nobody", status=1)
    command("names", "hide", "--id", 2)
    assert command("names", "list", "ott") == "1\tshown\tOtter ♠\n"
