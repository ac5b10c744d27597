"""The daily over HTTP. The clock starts at noon on 1 January 2030."""

from contextlib import closing
from datetime import date
from hashlib import sha256

from cassino.hosting.daily import dailies
from cassino.hosting.host import Host
from cassino.store.database.opening import open_database
from cassino.store.history import unfinished_matches
from tests.web.playing import look, offered_moves, refusal, send, start


def trail_on(client, view, until=lambda view: view["over"]):
    while not until(view):
        view = send(client, view, f"{view['hand'][0]} trail").json()
    return view


def scores(client, **query):
    return [entry["score"] for entry in client.get("/api/daily/leaderboard", params=query).json()["entries"]]


def ask(client, **settings):
    return refusal(client.post("/api/matches", json=settings))


def test_everyone_gets_the_same_deals_and_replies_and_one_attempt(new_client):
    ann, bob = new_client(), new_client()
    first, second = start(ann, mode="daily"), start(bob, mode="daily")
    assert (first["level"], first["rules"], first["target"]) == ("medium", "classic", 21)
    assert first["id"] != second["id"]
    for _ in range(6):
        move = offered_moves(first)[0]
        first, second = send(ann, first, move).json(), send(bob, second, move).json()
        assert {**first, "id": ""} == {**second, "id": ""}
    assert start(ann, mode="daily") == first


def test_the_deals_come_from_the_first_secret_and_the_date(host, clock, tmp_path):
    def seed(server):
        return server.daily.start(server.people.welcome()[0]).match.seed

    with closing(Host(open_database(f"sqlite:///{tmp_path}/other.db"), clock=clock)) as other:
        assert seed(other) != seed(host)
    today = seed(host)
    clock.advance(days=1)
    with closing(Host(host.database, clock=clock)) as restarted:
        assert seed(restarted) == seed(host) != today
        assert restarted.daily.first_day == date(2030, 1, 1)


def test_two_requests_that_race_begin_one_attempt(host, monkeypatch):
    player, _ = host.people.welcome()
    first = host.daily.start(player)
    misses, find = [None], dailies.find_attempt
    monkeypatch.setattr(dailies, "find_attempt", lambda *args: misses.pop() if misses else find(*args))
    assert host.daily.start(player).id == first.id
    assert len(unfinished_matches(host.database, player, 9)) == 1


def test_a_match_begun_before_midnight_counts_until_one_and_is_revealed_then(new_client, clock):
    prompt, late = new_client(), new_client()
    clock.advance(hours=11, minutes=59)
    view, late_view = start(prompt, mode="daily"), start(late, mode="daily")
    clock.advance(hours=1, seconds=59)
    assert start(prompt, mode="daily")["daily"]["date"] == "2030-01-02"
    assert f'{view["id"]}"><span>Finish yesterday' in prompt.get("/").text
    view = trail_on(prompt, view)
    own, computer = view["scores"]
    assert view["seed"] is None
    assert view["daily"] == {
        "date": "2030-01-01",
        "ranked": True,
        "closes_at": "2030-01-02T01:00:00Z",
        "share": f"Cassino daily 2030-01-01\nLost {own}–{computer} · score {view['score']}\n"
        "⬜⬜⬜⬜⬜\n⬜⬜⬜⬜⬜\n🔥 Streak: 1 day",
    }
    assert ask(late, mode="archive", date="2030-01-01")[0] == 409

    clock.advance(seconds=1)
    closed = look(prompt, view).json()
    assert closed["daily"]["ranked"]
    assert sha256(bytes.fromhex(closed["seed"])).hexdigest() == view["seed_hash"]
    assert look(late, late_view).json()["seed"] is None
    assert "Finish yesterday" not in late.get("/").text
    assert not trail_on(late, late_view)["daily"]["ranked"]
    replayed = trail_on(late, start(late, mode="archive", date="2030-01-01"))
    assert (replayed["seed"], replayed["daily"]["ranked"]) == (closed["seed"], False)
    assert scores(late, date="2030-01-01") == scores(late, days=7) == [view["score"]]
    assert scores(late) == []


def test_deleting_a_players_data_leaves_the_boards_but_grants_no_second_attempt(client, clock):
    trail_on(client, start(client, mode="daily"))
    assert client.request("DELETE", "/api/me").status_code == 200
    assert scores(client) == scores(client, days=30) == []
    assert ask(client, mode="daily")[0] == 409
    assert "had today’s attempt" in client.get("/").text
    clock.advance(days=1)
    assert start(client, mode="daily")["ply"] == 0


def test_deleting_just_after_midnight_frees_no_attempt_for_a_request_from_just_before(client, clock):
    start(client, mode="daily")
    clock.advance(hours=12)
    client.delete("/api/me")
    clock.advance(seconds=-1)  # As a request that was held up sees it, or a server whose clock is behind.
    assert ask(client, mode="daily")[0] == 409


def test_a_client_may_spell_out_two_seats_and_no_partners(client):
    for mode in ("solo", "daily"):
        view = start(client, mode=mode, seats=2, partners=False)
        assert (view["mode"], view["seats"], view["partners"]) == (mode, 2, False)


def test_days_and_settings_that_do_not_exist_are_refused(client):
    for settings, status, cause in [
        ({"mode": "archive", "date": "2030-01-01"}, 409, "still open"),
        ({"mode": "archive", "date": "9999-12-31"}, 404, "not been dealt"),
        ({"mode": "archive", "date": "0001-01-01"}, 404, "first was on 2030-01-01"),
        ({"mode": "archive", "date": "2030-02-30"}, 422, "real date"),
        ({"mode": "archive", "date": 0}, 422, "real date"),
        ({"mode": "archive"}, 422, 'needs a "date"'),
        ({"mode": "daily", "date": "2030-01-02"}, 422, "no other"),
        ({"mode": "daily", "level": "easy"}, 422, "against medium"),
        ({"mode": "daily", "rules": "twenty-one"}, 422, "classic"),
    ]:
        found, sentence = ask(client, **settings)
        assert (found, cause in sentence) == (status, True), sentence
    for path in ("/api/daily/leaderboard", "/leaderboard", "/archive"):
        for day, status in [("9999-12-31", 404), ("0001-01-01", 404), ("soon", 422)]:
            assert refusal(client.get(path, params={"date": day}))[0] == status
    assert refusal(client.get("/api/daily/leaderboard?days=2")) == (422, '"days" should be 1, 7 or 30.')


def test_the_pages_open_though_the_clock_is_put_back_before_the_first_daily(client, clock):
    clock.advance(days=-3)
    assert [client.get(path).status_code for path in ("/", "/leaderboard", "/archive")] == [200] * 3


def test_a_clock_put_back_reopens_no_day_whose_seed_is_out(new_client, host, clock):
    early, late = new_client(), new_client()
    finished, begun = trail_on(early, start(early, mode="daily")), start(late, mode="daily")
    clock.advance(hours=13)
    assert look(early, finished).json()["seed"]
    clock.advance(minutes=-30)
    assert "Finish yesterday" not in late.get("/").text
    assert "Final" in late.get("/leaderboard?date=2030-01-01").text
    assert not trail_on(late, begun)["daily"]["ranked"]
    assert not look(late, begun).json()["daily"]["ranked"]
    assert len(scores(late, date="2030-01-01")) == 1
    assert ("Unranked" in late.get("/me").text, "Unranked" in early.get("/me").text) == (True, False)
    clock.advance(hours=-2)
    assert "already closed" in ask(new_client(), mode="daily")[1]
    with closing(Host(host.database, clock=clock)) as restarted:
        assert restarted.daily.has_closed(restarted.daily.today())
