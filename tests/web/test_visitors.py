from cassino.store.errors import DatabaseAwayError
from cassino.store.schema import whole_schema
from tests.web.playing import look, refusal, send, start


def test_a_visitor_who_only_looks_stores_nothing(client, database):
    pages = ("/", "/rules", "/leaderboard", "/archive", "/match/abc")
    for path in (*pages, "/healthz", "/openapi.json", "/api/daily/leaderboard", "/api/matches/abc"):
        assert client.get(path).status_code == (404 if "abc" in path else 200)
    assert client.post("/api/matches", json={"level": "impossible"}).status_code == 422
    assert client.post("/api/matches", json={"mode": "archive", "date": "2030-01-01"}).status_code == 409
    assert not client.cookies
    with database.reading() as connection:
        used = [
            name for name, table in whole_schema().tables.items() if connection.execute(table.select()).all()
        ]
    assert used == ["daily_source"]


def test_the_cookie_is_guarded_and_no_proxy_is_believed_unless_named(client):
    del client.headers["cassino-view"]
    reply = client.post("/api/matches", json={}, headers={"x-forwarded-proto": "https"})
    attributes = set(reply.headers["set-cookie"].lower().split("; ")[1:])
    assert attributes == {"httponly", "samesite=lax", "max-age=34560000", "path=/"}


def test_the_token_is_not_stored(client, database_file):
    view = start(client)
    stored = b"".join(file.read_bytes() for file in database_file.parent.iterdir())
    assert view["id"].encode() in stored
    assert client.cookies["cassino_player"].encode() not in stored


def test_an_unknown_cookie_is_replaced_not_adopted(client):
    del client.headers["cassino-view"]
    reply = client.post("/api/matches", json={}, headers={"cookie": "cassino_player=guess"})
    assert reply.cookies["cassino_player"] != "guess"
    assert look(client, reply.json()).status_code == 200


def test_a_guest_who_is_seated_and_then_refused_keeps_the_seat(client, new_client, host, monkeypatch):
    def away(*_):
        raise DatabaseAwayError

    guest, join = new_client(), f"/api/matches/{start(client, mode='friends')['id']}/join"
    with monkeypatch.context() as patch:
        patch.setattr(host.matches, "resume", away)
        assert guest.post(join).status_code == 503
    assert new_client().post(join).status_code == 409
    assert guest.post(join).json()["seat"] == 1


def test_a_stranger_cannot_tell_that_a_match_exists(client, new_client):
    view = start(client)
    missing = refusal(client.get("/api/matches/abc"))
    assert missing[0] == 404
    other_player = new_client()
    start(other_player)
    for stranger in (new_client(), other_player):
        assert refusal(look(stranger, view)) == missing
        assert refusal(send(stranger, view, f"{view['hand'][0]} trail")) == missing
        assert refusal(stranger.get(f"/api/matches/{view['id']}/selection?card=AC")) == missing
        assert refusal(stranger.get(f"/match/{view['id']}")) == missing
        assert view["id"] not in stranger.get("/").text
    assert look(client, view).json() == view


def test_unfinished_matches_are_offered_newest_first(client, clock):
    older = start(client)["id"]
    clock.advance(minutes=1)
    newer = start(client, level="medium")["id"]
    home = client.get("/").text
    assert home.index(f"/match/{newer}") < home.index(f"/match/{older}")
    assert older in client.get(f"/match/{older}").text
