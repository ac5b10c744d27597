"""A player's pages while the database takes no writes, and after a deletion that was cut short."""

from unittest.mock import Mock

import pytest

from cassino.store import batches
from cassino.store.errors import DatabaseAwayError
from tests.store.hosted import every_row
from tests.web.playing import finish, start


def resigned(client, view):
    assert client.post(f"/api/matches/{view['id']}/resign").status_code == 200
    return view


@pytest.fixture
def pages(client, new_client):
    """Those of a player who has some of everything, with a friend."""
    friend = new_client()
    client.put("/api/me", json={"name": "Ann"})
    solo, _ = finish(client, start(client)), resigned(client, start(client, mode="daily"))
    token = client.post(f"/api/matches/{solo['id']}/challenge").json()["challenge"]
    resigned(friend, start(friend, mode="challenge", challenge=token))
    club = client.post("/api/clubs", json={"name": "Club"}).json()["id"]
    friend.post(f"/api/clubs/{club}/join")
    friend.post(f"/api/matches/{start(client, mode='friends')['id']}/join")
    start(client)
    return ["/", "/me", "/api/me/data", "/leaderboard", "/challenges", f"/challenge/{token}", f"/club/{club}"]


@pytest.mark.only_on("sqlite")
def test_pages_that_write_in_passing_are_shown_on_a_full_disk(client, database, clock, pages, monkeypatch):
    clock.advance(days=1)
    start(client, mode="daily")
    clock.advance(days=9)
    pages.remove("/api/me/data")  # It has a daily's seed, which is given out only once its closing is stored.
    monkeypatch.setattr(database, "writing", Mock(side_effect=DatabaseAwayError))
    assert {path: client.get(path).status_code for path in pages} == dict.fromkeys(pages, 200)


def test_a_deletion_may_be_cut_short_after_any_batch_and_asked_for_again(
    client, database, pages, monkeypatch
):
    def dying_after_one_change():
        if every_row(database) != before:
            raise DatabaseAwayError
        return writing()

    monkeypatch.setattr(batches, "FIRST_BATCH", 1)
    writing, interruptions = database.writing, 0
    while True:
        before = every_row(database)
        with monkeypatch.context() as patch:
            patch.setattr(database, "writing", dying_after_one_change)
            if client.delete("/api/me").status_code == 200:
                break
        interruptions += 1
        assert client.get("/api/me").json()["name"] == "Ann"
        assert {path: client.get(path).status_code for path in pages} == dict.fromkeys(pages, 200)
    assert interruptions >= 5
    data = client.get("/api/me/data").json()
    assert data["name"] != "Ann"
    assert not any(data[kept] for kept in ("matches", "daily_scores", "challenges", "clubs", "deals_begun"))
    assert len(every_row(database)["matches"]) == 2  # The friend's attempt, and the table that they shared.
