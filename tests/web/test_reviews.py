import json
import multiprocessing
import threading
import time
from pathlib import Path

import pytest

from cassino.game.errors import RecordError
from cassino.game.record import MAX_BYTES, write_record
from cassino.game.rules import Rules
from cassino.hosting.reviews import budget, process, reviewer
from cassino.hosting.reviews.reading import MOST_ROUNDS, read_upload, review_of_match, review_upload
from cassino.hosting.reviews.reviewer import ATTEMPTS, Reviewer
from cassino.store import reviews
from tests.playing import finished_match
from tests.web.playing import finish, offered_moves, refusal, send, start
from tests.web.reviewing import check_new_fields, reviewing_in_a_thread, upload, when_made

REAL_CARDS = (Path(__file__).parents[1] / "records" / "real-cards.txt").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def without_processes(monkeypatch):
    monkeypatch.setattr(reviewer, "reviewing", reviewing_in_a_thread)


def path_of(view):
    return f"/api/matches/{view['id']}/review"


def ask_elsewhere(host, client, view):
    """Queue a review as another server would, without waking this one."""
    return review_of_match(
        host.matches, view["id"], host.people.holder(client.cookies["cassino_player"])
    ).stored


def test_a_review_reports_stored_plies_and_is_shared_and_deleted(client, new_client, host):
    view = start(client)
    assert refusal(client.get(path_of(view)))[0] == 409
    view = send(client, view, offered_moves(view)[-1]).json()
    view = client.post(f"/api/matches/{view['id']}/undo", json={"ply": view["ply"]}).json()
    sent = []
    while not view["over"]:
        sent.append((view["ply"], offered_moves(view)[0]))
        view = send(client, view, sent[-1][1]).json()

    assert client.get(path_of(view)).status_code == 202
    made = when_made(client, path_of(view))
    assert [(move["ply"], move["played"]) for move in made["moves"]] == sent
    assert made["luck"] + made["skill"] == pytest.approx(view["scores"][0] - view["scores"][1])
    check_new_fields(made)

    key, friend = ask_elsewhere(host, client, view).id, new_client()
    assert client.get(f"/api/reviews/{key}/steps/0").json()["verdict"]["can_retry"]
    for path in (path_of(view), f"/review/{key}", f"/api/reviews/{key}/steps/0"):
        assert friend.get(path).status_code == 404
    link = client.put(f"/api/reviews/{key}/link").json()["path"]
    shared = link.replace("/review", "/api/reviews")
    for page in (friend.get(link), friend.get(f"{link}/table")):
        assert page.status_code == 200
        assert key not in page.text
        assert view["id"] not in page.text
    assert friend.delete(shared).status_code == friend.delete(f"{shared}/link").status_code == 404
    client.delete(f"/api/reviews/{key}/link")
    assert friend.get(link).status_code == 404

    link = client.put(f"/api/reviews/{key}/link").json()["path"]
    assert client.get("/api/me/data").json()["reviews"][0]["link"] == link
    client.delete("/api/me")
    assert friend.get(link).status_code == 404


def test_an_open_daily_is_reviewed_from_its_players_view_only(client, host, clock):
    opening = start(client, mode="daily")
    view = finish(client, opening)
    when_made(client, path_of(view))
    review = f"/api/reviews/{ask_elsewhere(host, client, view).id}"
    first = client.get(f"{review}/steps/0").json()
    assert first["view"]["hand"] == opening["hand"]
    assert ["hand" in player for player in first["view"]["players"]] == [False, False]
    assert not first["verdict"]["can_retry"]
    assert refusal(client.post(f"{review}/tries", json={"step": 0}))[0] == 409
    assert refusal(client.get(f"{review}/steps/0?face_up=true"))[0] == 409
    assert refusal(client.put(f"{review}/link"))[0] == 409
    data = client.get("/api/me/data").text
    assert ("[Seed" in data, '"line"' in data, "line_cards" in data) == (False, True, False)

    clock.advance(days=1)
    assert "line_cards" in client.get("/api/me/data").text
    assert len(client.get(f"{review}/steps/0?face_up=true").json()["view"]["players"][1]["hand"]) == 4
    assert client.put(f"{review}/link").status_code == 200


def test_a_dead_servers_job_and_then_a_killed_workers_are_taken_over(client, host, clock, monkeypatch):
    monkeypatch.setattr(reviewer, "reviewing", process.reviewing)
    view = finish(client, start(client))
    ask_elsewhere(host, client, view)
    abandoned = reviews.claim(host.database, clock())
    reviews.report(host.database, abandoned, 40, clock())
    assert client.get(path_of(view)).json() == {"progress": 0.4, "queued": False}
    assert reviews.claim(host.database, clock()) is None

    others = set(multiprocessing.active_children())
    clock.advance(seconds=9)
    client.get(path_of(view))
    deadline = time.monotonic() + 30
    while not (workers := set(multiprocessing.active_children()) - others):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    workers.pop().kill()
    made = when_made(client, path_of(view))
    assert ask_elsewhere(host, client, view).attempt == 3
    reviews.finish(host.database, abandoned, {"moves": []})
    assert client.get(path_of(view)).json() == made


def test_a_job_that_keeps_dying_is_reported_and_can_be_asked_for_again(client, host, clock):
    view = finish(client, start(client))
    ask_elsewhere(host, client, view)
    for _ in range(ATTEMPTS):
        reviews.release(host.database, reviews.claim(host.database, clock()))
    while (reply := client.get(path_of(view))).status_code == 202:
        time.sleep(0.05)
    assert refusal(reply) == refusal(client.get(path_of(view)))
    assert refusal(reply) == (409, "The coach couldn't finish this review. Your match is saved.")
    client.post(f"/api/reviews/{ask_elsewhere(host, client, view).id}/attempts", json={})
    assert when_made(client, path_of(view))["moves"]


def upload_elsewhere(host, client):
    player = host.people.holder(client.cookies["cassino_player"])
    return review_upload(host.matches, player, read_upload(REAL_CARDS.encode()), 0)


def test_a_long_upload_holds_up_no_played_match(client, host, monkeypatch):
    make, begun, may_end = Reviewer._make, threading.Event(), threading.Event()

    def slow_with_uploads(self, job):
        if job.match_id:
            return make(self, job)
        begun.set()
        may_end.wait(60)
        return budget.OverBudgetError()

    monkeypatch.setattr(Reviewer, "_make", slow_with_uploads)
    view = finish(client, start(client))
    uploaded = upload(client, REAL_CARDS).json()["path"].replace("/review", "/api/reviews")
    try:
        assert begun.wait(30)
        assert when_made(client, path_of(view))["moves"]
        assert client.get(uploaded).status_code == 202
    finally:
        may_end.set()


def test_a_played_match_goes_before_an_older_upload_that_filled_the_queue(client, host, clock, monkeypatch):
    monkeypatch.setattr(reviews, "LONGEST_QUEUE", 1)
    view = finish(client, start(client))
    uploaded = upload_elsewhere(host, client)
    clock.advance(seconds=1)
    played = ask_elsewhere(host, client, view).id
    assert [reviews.claim(host.database, clock()).id for _ in range(2)] == [played, uploaded]


def test_an_upload_that_runs_out_of_time_is_given_up_at_once(client, host, monkeypatch):
    monkeypatch.setattr(budget, "UPLOAD_SECONDS", 0)
    key = upload(client, REAL_CARDS).json()["path"].removeprefix("/review/")
    while (reply := client.get(f"/api/reviews/{key}")).status_code == 202:
        time.sleep(0.05)
    assert "too long" in refusal(reply)[1]
    assert reviews.find_by_key(host.database, key).attempt == 1


def test_a_played_match_that_runs_out_of_time_is_given_up_too(client, host, monkeypatch):
    monkeypatch.setattr(budget, "PLAYED_SECONDS", 0)
    view = finish(client, start(client))
    while (reply := client.get(path_of(view))).status_code == 202:
        time.sleep(0.05)
    assert (refusal(reply)[0], ask_elsewhere(host, client, view).attempt) == (409, 1)


def test_waiting_costs_a_review_none_of_its_time():
    def kept_waiting(match, seat, on_progress):
        time.sleep(0.2)
        on_progress(1, 1)
        return "made"

    assert budget.review_within(0.1, kept_waiting, None, 0, lambda *_: None) == "made"


def test_the_record_of_the_longest_kind_of_match_is_read():
    match = finished_match(Rules.named("classic", seats=4, draw=True, target=121), 0)
    assert len(read_upload(write_record(match).encode()).match.rounds) == len(match.rounds) > 30


def test_a_long_upload_is_refused_before_any_round_is_played():
    rounds = "".join(f"Round {number + 1}\n" for number in range(MOST_ROUNDS + 1))
    with pytest.raises(
        RecordError, match=f"Line {MOST_ROUNDS + 2}: Only a record of up to {MOST_ROUNDS} rounds"
    ):
        read_upload(f'[Format "Cassino 1"]\n{rounds}'.encode())


def test_a_stranger_tries_a_move_of_a_shared_record_again(client, new_client):
    match = finished_match(Rules.named(target=None), 1)
    review = upload(client, write_record(match)).json()["path"].replace("/review", "/api/reviews")
    when_made(client, review)
    shared = client.put(f"{review}/link").json()["path"].replace("/review", "/api/reviews")
    friend = new_client()
    step = friend.get(f"{shared}/steps/4").json()
    assert step["verdict"]["can_retry"]
    page = friend.post(f"{shared}/tries", json={"step": 4}).json()["path"]
    assert step["played"]["words"] in friend.get(page).text
    again = friend.get(f"/api/matches/{page.rpartition('/')[2]}").json()
    assert (again["hand"], again["ply"], again["practice"]) == (step["view"]["hand"], 4, True)
    assert refusal(friend.post(f"{shared}/tries", json={"step": 5}))[0] == 422
    client.delete(f"{review}/link")
    assert friend.get(page, follow_redirects=False).headers["location"] == f"/match/{again['id']}"


@pytest.mark.parametrize("bound", ["LONGEST_QUEUE", "MOST_FROM_ONE_PLAYER"])
def test_the_queue_is_bounded(client, host, clock, monkeypatch, bound):
    monkeypatch.setattr(reviews, bound, 1)
    start(client)
    first = upload_elsewhere(host, client)
    held = reviews.claim(host.database, clock())
    reply = upload(client, REAL_CARDS, seat=1)
    assert (refusal(reply)[0], reply.headers["retry-after"]) == (429, "1")
    assert [kept.id for kept in reviews.uploads_of(host.database, held.player_id)] == [first]


def test_an_upload_for_three_seats(client):
    match = finished_match(Rules.named(seats=3, target=None), 1)
    record = write_record(match, {"Player3": "<i>Cy</i>"}).encode("utf-16")
    path = upload(client, record, seat=2).json()["path"]
    assert upload(client, record, seat=2).json()["path"] == path
    review = path.replace("/review", "/api/reviews")
    assert [move["played"] for move in when_made(client, review)["moves"]] == list(
        map(str, match.moves[2::3])
    )
    assert "<h1>&lt;i&gt;Cy&lt;/i&gt; " in client.get(path).text
    players = client.get(f"{review}/steps/1?face_up=true").json()["view"]["players"]
    assert [len(player["hand"]) for player in players] == [3, 4, 4]
    assert client.get(f"{review}/steps/48").json()["played"] is None
    assert refusal(client.get(f"{review}/steps/49"))[0] == 409
    assert "[Player3" in json.loads(client.get("/api/me/data").text)["reviews"][0]["record"]

    client.delete("/api/me")
    assert client.get(path).status_code == 404


@pytest.mark.only_on("sqlite")
def test_a_bad_upload_is_refused_with_its_cause_and_makes_no_player(client):
    nonsense = upload(client, REAL_CARDS + "\nnonsense").json()
    assert (nonsense["error"].startswith("Line 35: "), nonsense["line"]) == (True, 35)
    assert refusal(upload(client, REAL_CARDS, seat=2))[0] == 422
    assert refusal(upload(client, b" " * (MAX_BYTES + 1)))[0] == 413
    assert refusal(client.post("/api/reviews?seat=0", data={"record": REAL_CARDS}))[0] == 415
    for padding in ("\n", "Deal 1\n"):
        padded = '[Format "Cassino 1"]\n' + padding * (900_000 // len(padding)) + "KH trail"
        assert "over 20,000 lines" in refusal(upload(client, padded))[1]
    assert not client.cookies
