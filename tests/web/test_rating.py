import time
from contextlib import closing

import pytest
import sqlalchemy as sa

from cassino.coach.rating.grading import Grade
from cassino.hosting.rating.grader import ATTEMPTS, Grader, attempt
from cassino.store import rating
from cassino.store.schema.rating import graded_errors, grades
from tests.web.grading import grade_all
from tests.web.playing import finish, look, offered_moves, refusal, send, start

UNRATED = {"rating": None, "plus_minus": None, "rounds": 0}
SHORT = {"target": None}
on_sqlite = pytest.mark.only_on("sqlite")


def rating_of(client, **query):
    return client.get("/api/me/rating", params=query).json()


def grade_of(client, view):
    return client.get(f"/api/matches/{view['id']}/grade").json()


def rows(host, table):
    with host.database.reading() as connection:
        return connection.execute(sa.select(table)).all()


def between_friends(first, second):
    view = start(first, mode="friends", house=SHORT)
    second.post(f"/api/matches/{view['id']}/join", json={})
    while not (view := look(first, view).json())["over"]:
        mover = first if view["turn"] == view["seat"] else second
        view = look(mover, view).json()
        send(mover, view, max(offered_moves(view), key=len))
    return view


@on_sqlite
def test_a_newcomer_has_no_rating(client):
    assert rating_of(client) == UNRATED
    status, sentence = refusal(client.get("/api/me/rating?rules=poker"))
    assert status in range(400, 500)
    assert "poker" in sentence


def test_each_match_moves_the_rating_of_its_own_rule_set(client, new_client, host, clock):
    views = []
    for rules in ("classic", "twenty-one", "classic"):
        clock.advance(minutes=5)
        views.append(finish(client, start(client, rules=rules)))
    assert rating_of(client) == UNRATED
    grade_all(host)
    first, other, last = (grade_of(client, view) for view in views)
    assert (first["change"], other["change"], last["change"]) == (
        None,
        None,
        last["rating"] - first["rating"],
    )
    assert 0 < last["accuracy"] < 100
    assert rating_of(client) | {"plus_minus": 0} == {"rating": last["rating"], "plus_minus": 0, "rounds": 2}
    assert rating_of(client, rules="twenty-one")["rating"] == other["rating"]
    assert new_client().get(f"/api/matches/{views[0]['id']}/grade").status_code == 404
    page = client.get("/me").text
    assert f"<b>{last['rating']}</b>" in page
    assert "Provisional" in page
    assert "has not been checked against people" in page
    assert f"<b>{other['rating']}</b>" in client.get("/me?rules=twenty-one").text


@on_sqlite
def test_practice_house_rules_more_seats_and_a_shared_device_are_not_graded(client, host):
    helped = start(client)
    client.post(f"/api/matches/{helped['id']}/hint", json={"ply": helped["ply"]})
    others = [{"house": {"royal": True}}, {"seats": 3}, {"mode": "local", "house": SHORT}]
    views = [helped, *(start(client, **each) for each in others)]
    for view in map(dict, views):
        while not view["over"]:
            view |= send(client, view, max(offered_moves(view), key=len)).json()
    grade_all(host)
    assert [grade_of(client, view)["accuracy"] for view in views] == [None] * 4
    assert rating_of(client) == UNRATED


@on_sqlite
def test_an_open_daily_shows_no_move_and_its_replay_does_not_count(client, host, clock):
    daily = finish(client, start(client, mode="daily"))
    grade_all(host)
    rated, errors = rating_of(client), rows(host, graded_errors)
    assert rated["rounds"] > 1

    def downloaded():
        return client.get("/api/me/data").json()["matches"][0]["grade"]

    assert downloaded().keys() == {"engine", "accuracy"}
    clock.advance(days=2)
    assert [each["step"] for each in downloaded()["errors"]] == sorted(row.step for row in errors) != []
    assert len(downloaded()["rounds"]) == rated["rounds"]
    again = finish(client, start(client, mode="archive", date=daily["daily"]["date"]))
    grade_all(host)
    assert grade_of(client, again)["rating"] is None
    assert grade_of(client, again)["accuracy"] == grade_of(client, daily)["accuracy"]
    assert (rating_of(client), rows(host, graded_errors)) == (rated, errors)


def test_friends_are_graded_apart_and_one_may_delete_theirs(client, new_client, host):
    friend = new_client()
    between_friends(client, friend)
    grade_all(host)
    theirs = rating_of(friend)
    assert rating_of(client) != theirs != UNRATED
    client.delete("/api/me")
    assert (rating_of(client), rating_of(friend)) == (UNRATED, theirs)
    assert len({row.player_id for table in (grades, graded_errors) for row in rows(host, table)}) == 1


def test_a_job_is_held_by_one_server_until_it_falls_silent_and_is_kept_once(client, host, clock):
    finish(client, start(client))
    silent = rating.claim(host.database, clock())
    assert rating.claim(host.database, clock()) is None
    clock.advance(seconds=31)
    grade_all(host)
    kept = rows(host, grades), rows(host, graded_errors)
    assert kept[1]
    assert attempt(host.database, silent, lambda _: Grade([], []))
    assert (rows(host, grades), rows(host, graded_errors)) == kept


def test_a_grade_that_ends_after_its_player_has_gone_is_dropped(client, new_client, host):
    between_friends(client, friend := new_client())
    jobs = [rating.claim(host.database, host.now()) for _ in range(2)]
    for each in (client, friend):
        each.delete("/api/me")
    error = {
        "step": 0,
        "loss": 1.0,
        "throws_match": False,
        "grave": True,
        "theme": "taking",
        "best": "KH trail",
    }
    rating.finish(host.database, jobs[0], "2", [], [error])
    assert rows(host, grades) == rows(host, graded_errors) == []


@on_sqlite
def test_a_match_that_kills_the_process_is_given_up_but_a_stop_is_not_held_against_it(client, host):
    finish(client, start(client))
    for tried in [False] * 5 + [True] * ATTEMPTS:
        job = rating.claim(host.database, host.now())
        assert not attempt(host.database, job, lambda _: None)
        rating.release(host.database, job, tried=tried)
    grade_all(host)
    assert [(row.waiting, row.rounds) for row in rows(host, grades)] == [(False, None)]


@on_sqlite
def test_the_grader_works_unasked_its_errors_are_set_and_a_review_then_gives_the_accuracy(
    client, host, thought
):
    view = finish(client, start(client))
    assert not grade_of(client, view)["waiting"]  # This server does not grade.
    with closing(Grader(host.database, host.now)):
        deadline = time.monotonic() + 60
        while rating_of(client) == UNRATED and time.monotonic() < deadline:
            time.sleep(0.1)
    assert rating_of(client)["rounds"] == 1
    assert "Practise now" in client.get("/mistakes").text
    path = client.post("/api/mistakes/next").json()["mistake"]["path"]
    assert path in [f"/api/mistakes/{view['id']}/{row.step}" for row in rows(host, graded_errors)]
    best = client.post(path, json={"move": None}).json()["best"]
    assert client.post(path, json={"move": best}).json()["right"]
    while (reply := client.get(f"/api/matches/{view['id']}/review")).status_code == 202:
        time.sleep(0.1)
    assert grade_of(client, view)["accuracy"] == reply.json()["accuracy"]
