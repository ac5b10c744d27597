import pytest

from cassino.hosting.quick import seeking
from tests.web.playing import look, offered_moves, refusal, send, start
from tests.web.test_friends import ask, flags, verified_record, watching


def seek(client, rules="classic"):
    return start(client, mode="quick", rules=rules)


@pytest.fixture
def rated(monkeypatch):
    """Gives the next to ask a rating."""
    return lambda rating: monkeypatch.setattr(seeking, "_rating", lambda *_: rating)


def test_two_strangers_meet_and_nobody_meets_themselves(client, new_client):
    first, guest, other_game = seek(client), new_client(), new_client()
    assert (first["waiting"], first["hand"], first["clock"]["left"]) == (True, [], None)
    assert seek(client) == first
    assert seek(other_game, "twenty-one")["waiting"]
    assert [ask(guest, first, "join").status_code, ask(client, first, "seats/1/computer").status_code] == [
        404,
        403,
    ]
    assert first["id"] not in client.get("/").text
    second = seek(guest)
    assert (second["id"], second["waiting"], second["seat"]) == (first["id"], False, 1)
    assert seek(client)["clock"] == {"seconds": 30, "left": 30, "misses": [0, 0]}
    assert other_game.get("/api/quick").json() == {"looking": 0, "playing": 2}
    assert client.get("/api/quick").json() == {"looking": 1, "playing": 1}
    assert ask(client, first, "hint", ply=0).status_code == 403

    ask(guest, first, "resign")
    assert verified_record(client, first).tags["Event"] == "Quick match"
    asking = ask(client, first, "rematch").json()
    assert (asking["waiting"], flags(asking, "free")) == (True, [0, 1])
    assert seek(new_client())["waiting"]
    again = ask(guest, first, "rematch").json()
    assert (again["id"], again["waiting"], again["clock"]["seconds"]) == (asking["id"], False, 30)


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize("going", ["silence", "closing", "leave", "resign", "deleting"])
def test_nobody_is_paired_with_someone_who_has_gone(client, new_client, clock, going):
    view = seek(client)
    {
        "silence": lambda: clock.advance(seconds=15),
        "closing": lambda: client.post("/api/quick/away"),
        "deleting": lambda: client.delete("/api/me"),
    }.get(going, lambda: ask(client, view, going))()
    late = new_client()
    assert seek(late)["waiting"]
    assert late.get("/api/quick").json() == {"looking": 0, "playing": 0}
    back = look(client, view)
    assert not back.json()["waiting"] if going in ("silence", "closing") else back.status_code == 404


def test_the_wait_begins_again_only_for_someone_who_had_gone(client, host, clock):
    seek(client)
    for silence, waited in [(10, 10), (15, 0)]:
        clock.advance(seconds=silence)
        seek(client)
        assert seeking.waited(host.matches, 1).total_seconds() == waited


@pytest.mark.only_on("sqlite")
def test_the_nearest_in_rating_is_taken(new_client, rated):
    ids = {}
    for rating in (1000, 1300, 1600, 1190):
        rated(rating)
        ids[rating] = seek(new_client())["id"]
    assert ids[1190] == ids[1300] != ids[1000]


def test_the_reach_widens_and_each_keeps_their_id(client, new_client, clock, rated):
    guest = new_client()
    rated(1000)
    own = seek(client)
    rated(1500)
    theirs = seek(guest)
    assert client.get("/api/me/data").json()["quick_queue"]["rating"] == 1000
    clock.advance(seconds=4)
    with watching(guest, theirs) as views:
        assert next(views)["waiting"]
        clock.advance(seconds=1)
        met = look(guest, theirs).json()
        assert (met["id"], met["waiting"], met["version"] > theirs["version"]) == (theirs["id"], False, True)
        assert next(views) == met
        own = look(client, own).json()
        assert own["id"] != theirs["id"]
        send(client, own, offered_moves(own)[0])
        met = next(views)
    assert send(guest, met, offered_moves(met)[0]).json()["id"] == seek(guest)["id"] == theirs["id"]
    assert look(client, own).json()["ply"] == 2
    assert look(new_client(), theirs).status_code == 404
    guest.delete("/api/me")
    assert look(client, theirs).status_code == 404


@pytest.mark.only_on("sqlite")
def test_only_friends_choose_a_clock(client):
    for settings in (
        {"mode": "quick", "seats": 3},
        {"mode": "quick", "clock": 60},
        {"clock": 30},
        {"mode": "daily", "clock": 30},
        {"mode": "friends", "clock": 1},
    ):
        assert refusal(client.post("/api/matches", json=settings))[0] == 422
    view = start(client, mode="friends", clock=60)
    assert "60 seconds" in view["summary"][-1]
    assert client.get(f"/api/matches/{view['id']}/invitation").json()["summary"] == view["summary"]


@pytest.mark.only_on("sqlite")
def test_with_no_clock_an_idle_seat_is_handed_over_though_its_page_is_open(client, new_client, clock):
    view, guest = start(client, mode="friends"), new_client()
    ask(guest, view, "join")
    clock.advance(minutes=2)
    look(client, view)
    assert flags(look(guest, view).json(), "away") == [0, 0]
    assert flags(ask(guest, view, "seats/0/computer").json(), "stand_in") == [1, 0]
