"""A player's name, page and data."""

import json
import re

import sqlalchemy as sa

from cassino.store import matches, people
from cassino.store.schema import whole_schema
from cassino.store.stored import Seat, StoredMatch
from cassino.web.matches.schemas import MatchView
from tests.web.playing import finish, look, offered_moves, refusal, send, start


def rename(client, name):
    return client.put(
        "/api/me", content=json.dumps({"name": name}), headers={"content-type": "application/json"}
    )


def rows(database):
    with database.reading() as connection:
        return {
            table.name: count
            for table in whole_schema().sorted_tables
            if (count := connection.scalar(sa.select(sa.func.count()).select_from(table)))
        }


def test_looking_and_being_refused_store_nothing(client, database):
    before = rows(database)
    assert "No finished matches yet" in client.get("/me").text
    assert client.get("/me/link").status_code == 200
    for name in ("", "\ud800", "a\0", "x" * 25, 7, None):
        assert refusal(rename(client, name))[0] == 422
    for method, path in [("GET", ""), ("GET", "/data"), ("DELETE", ""), ("POST", "/link")]:
        assert refusal(client.request(method, f"/api/me{path}"))[0] == 403
    assert not client.cookies
    assert rows(database) == before


def test_a_first_match_gives_a_name_and_a_first_name_makes_a_player(client, new_client):
    start(client)
    assert re.fullmatch(r"[A-Z][a-z]+ [A-Z][a-z]+", client.get("/api/me").json()["name"])
    newcomer = new_client()
    assert rename(newcomer, ' <i>"Zoë" ').json()["name"] == '<i>"Zoë"'
    page = newcomer.get("/me").text
    assert "&lt;i&gt;&#34;Zoë&#34;</bdi>" in page
    assert "<i>" not in page


def test_neither_renaming_nor_deleting_lifts_the_hiding(client, database):
    rename(client, "Rude")
    people.set_name_hidden(database, 1, hidden=True)
    assert rename(client, "Ruder").json() == {"name": "Ruder", "name_hidden": True}
    assert client.delete("/api/me").json()["name_hidden"]
    assert "has hidden your name" in client.get("/me").text


def test_the_page_counts_and_pages_finished_matches_only(client, clock, monkeypatch):
    monkeypatch.setattr("cassino.web.people.pages.PER_PAGE", 2)
    finished = []
    for _ in range(3):
        finished.append(finish(client, start(client)))
        clock.advance(minutes=5)
    page = client.get("/me").text
    view = start(client)
    send(client, view, offered_moves(view)[0])
    assert client.get("/me").text == page

    def listed(query):
        return re.findall(r"/match/(\w+)", client.get(f"/me{query}").text.partition('id="past"')[2])

    assert listed("") == [finished[2]["id"], finished[1]["id"]]
    assert listed("?page=2") == listed("?page=99") == [finished[0]["id"]]
    plotted = re.findall(r"<title>Against easy Gull: (\w+), (\d+)", page)
    assert plotted == [(view["result"]["outcome"], str(view["score"])) for view in finished]


def test_the_download_keeps_back_all_that_the_table_does(client, clock):
    solo = finish(client, start(client))
    unfinished = start(client)
    daily = finish(client, start(client, mode="daily"))

    def downloaded():
        reply = client.get("/api/me/data")
        assert reply.json()["daily_scores"] == {"2030-01-01": daily["score"]}
        return reply.text, {entry["id"]: entry for entry in reply.json()["matches"]}

    text, entries = downloaded()
    assert entries[solo["id"]]["record"] == client.get(f"/api/matches/{solo['id']}/record").text
    for view in (unfinished, daily):
        assert set(entries[view["id"]]) == {
            "id",
            "mode",
            "rules",
            "finished_at",
            "second_try",
            "repeated",
            "dismissed",
            *("bot", "names", "allows_watching", "reaction"),
            "grade",
            "view",
        }
        assert entries[view["id"]]["view"] == {name: view[name] for name in MatchView.model_fields}
    clock.advance(hours=13)
    seed = look(client, daily).json()["seed"]
    assert seed not in text
    assert seed in downloaded()[1][daily["id"]]["record"]


def test_deleting_leaves_only_the_guard_against_a_second_attempt(client, database, clock):
    before = rows(database)
    rename(client, "Forget Me")
    finish(client, start(client, mode="daily"))
    start(client)
    client.get("/me")
    client.post("/api/me/link")
    assert client.delete("/api/me").json()["name"] != "Forget Me"
    left = rows(database)
    left.pop("score_counts", None)  # Counts that have fallen to nought may stay.
    assert left == {**before, "players": 1, "attempts": 1}
    assert "had your attempt" in refusal(client.post("/api/matches", json={"mode": "daily"}))[1]
    clock.advance(days=1)
    assert start(client, mode="daily")["ply"] == 0


def test_deleting_leaves_other_people_their_matches(client, new_client, database, clock):
    friend = new_client()
    rename(client, "Leaver")
    theirs = start(friend)
    alone = matches.find_match(database, theirs["id"])
    together = StoredMatch(
        "together", "friends", alone.rules, alone.seed, (Seat(1), Seat(2)), engine=alone.engine
    )
    matches.add_match(database, together, clock())
    client.delete("/api/me")
    assert matches.find_match(database, "together").seats == (Seat(), Seat(2))
    assert look(friend, theirs).json() == theirs
