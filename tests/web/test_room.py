"""Caps on what a player and an address store, and the sharing of the reviews' queue."""

from pathlib import Path

import pytest

from cassino.game import match
from cassino.game.record import read_record
from cassino.hosting.errors import BusyError, TooSoonError
from cassino.hosting.fairness import room
from cassino.hosting.fairness.room import Room
from cassino.hosting.matches import aids
from cassino.hosting.reviews.reading import read_upload, review_upload
from cassino.hosting.reviews.reviewer import Reviewer
from cassino.store import reviews
from tests.askers import asked_from
from tests.store.hosted import every_row
from tests.web.playing import finish, offered_moves, refusal, send, start
from tests.web.reviewing import review_address, second_try, upload

REAL_CARDS = (Path(__file__).parents[1] / "records" / "real-cards.txt").read_bytes()
on_sqlite = pytest.mark.only_on("sqlite")


def test_a_player_keeps_only_so_many_matches_but_always_has_the_daily(client, new_client, monkeypatch):
    monkeypatch.setattr(room, "MOST_UNFINISHED", 2)
    monkeypatch.setattr(room, "MOST_MATCHES", 3)
    first, _ = start(client), start(client)
    for mode in ("solo", "friends", "quick"):
        assert refusal(client.post("/api/matches", json={"mode": mode})) == (
            409,
            str(room.TOO_MANY_UNFINISHED),
        )
    start(new_client())
    client.post(f"/api/matches/{first['id']}/resign")
    start(client)
    assert refusal(client.post(f"/api/matches/{first['id']}/rematch")) == (409, str(room.TOO_MANY_MATCHES))
    start(client, mode="daily")


@on_sqlite
def test_a_second_try_counts_for_the_moves_that_it_copies(client, host, monkeypatch):
    monkeypatch.setattr(room, "MOST_UNFINISHED", 5)
    monkeypatch.setattr(room, "COPIED_MOVES_A_MATCH", 10)
    review = review_address(host, client, finish(client, start(client)))
    assert second_try(client, review, 40)["id"] == second_try(client, review, 40)["id"]
    assert refusal(client.post(f"{review}/tries", json={"step": 42}))[0] == 409


@on_sqlite
def test_an_address_that_has_added_too_much_waits_and_its_matches_go_on(
    client, new_client, database, monkeypatch
):
    monkeypatch.setattr(room, "ADDITIONS_AT_ONCE", 2)
    monkeypatch.setattr(room, "ADDITIONS_A_SECOND", 0.001)
    view = start(client)
    for refused in (client.post("/api/matches", json={}), new_client().put("/api/me", json={"name": "Ann"})):
        assert refusal(refused) == (429, str(room.ADDING_TOO_FAST))
        assert 900 < int(refused.headers["retry-after"]) <= 1000
    assert send(client, view, offered_moves(view)[0]).status_code == 200
    assert [len(every_row(database)[table]) for table in ("players", "matches")] == [1, 1]


def test_500_players_may_start_a_match_every_five_minutes_for_ever_but_a_flood_is_stopped():
    now = 0
    allowance = Room(None, lambda: now)
    with asked_from("school"):
        for now in range(0, 24 * 3600, 300):
            for _ in range(500 if now else 5000):
                allowance.for_addition()
        allowance.for_addition(moves=90_000)
        with pytest.raises(TooSoonError):
            allowance.for_addition(moves=9000)
    with asked_from("home"):
        allowance.for_addition(moves=1500)


@on_sqlite
def test_undos_are_bounded(client, monkeypatch):
    monkeypatch.setattr(aids, "MOST_UNDOS", 1)
    view = start(client)
    for status in (200, 409):
        view = send(client, view, offered_moves(view)[0]).json()
        undone = client.post(f"/api/matches/{view['id']}/undo", json={"ply": view["ply"]})
        assert undone.status_code == status
        view = undone.json()
    assert "at most 1 undo" in view["error"]


@on_sqlite
def test_a_client_that_keeps_no_cookie_has_one_players_share_of_the_uploads(client, new_client, monkeypatch):
    monkeypatch.setattr(Reviewer, "wake", lambda _self: None)
    statuses = [upload(new_client(), REAL_CARDS).status_code for _ in range(5)]
    assert statuses == [200] * reviews.MOST_FROM_ONE_PLAYER + [429] * 2
    start(client)
    assert upload(client, REAL_CARDS).status_code == 200


def test_an_address_leaves_places_for_others_whose_first_goes_before_its_second(host, clock, monkeypatch):
    def sent(address, cookie):
        clock.advance(seconds=1)
        with asked_from(address, cookie):
            return review_upload(host.matches, host.people.welcome()[0], record, 0)

    monkeypatch.setattr(reviews, "MOST_FROM_ONE_ADDRESS", 2)
    record = read_upload(REAL_CARDS)
    first, second = sent("school", ""), sent("school", "")
    with pytest.raises(BusyError):
        sent("school", "a")
    other = sent("home", "")
    assert [reviews.claim(host.database, clock()).id for _ in range(3)] == [first, other, second]


@on_sqlite
def test_a_match_in_which_nobody_takes_ends_drawn_and_can_be_reviewed(client, monkeypatch):
    monkeypatch.setattr(match, "MOST_ROUNDS", 2)
    view = start(client, mode="local")
    while not view["over"]:
        view = send(client, view, f"{view['hand'][0]} trail").json()
    assert (view["ply"], view["result"]["winners"], view["forfeit"]) == (96, [], None)
    assert read_record(client.get(f"/api/matches/{view['id']}/record").text).match.over
    monkeypatch.setattr(Reviewer, "wake", lambda _self: None)
    for path in (f"/api/matches/{view['id']}/ending", f"/match/{view['id']}/review", "/me"):
        assert client.get(path).status_code == 200
