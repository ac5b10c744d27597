import json
import socket
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from cassino.web.assets import static_files
from cassino.web.guards import bodies, traffic
from cassino.web.guards.traffic import RateLimit
from cassino.web.server.settings import REQUESTS_A_SECOND
from tests.web.playing import refusal, start

STATIC = Path(static_files.directory)

pytestmark = pytest.mark.only_on("sqlite")


def test_every_kind_of_reply_carries_the_policy(client, host, monkeypatch):
    replies = [
        client.get(path) for path in ("/", "/static/js/pages/site/frame.js", "/nowhere", "/service-worker.js")
    ]
    replies.append(client.post("/api/matches", headers={"origin": "null"}))
    monkeypatch.setattr(host.database, "ping", None)
    replies.append(client.get("/healthz"))
    assert [reply.status_code for reply in replies] == [200, 200, 404, 200, 403, 500]
    for reply in replies:
        assert reply.headers["content-security-policy"].startswith("default-src 'self'; ")
        assert "unsafe" not in reply.headers["content-security-policy"]
        assert reply.headers["referrer-policy"] == "same-origin"


def test_a_file_goes_without_the_headers_that_would_do_nothing_for_it(client):
    def policies(path):
        return {name for name in client.get(path).raise_for_status().headers if name.endswith("-policy")}

    sheet = next(STATIC.rglob("*.css")).relative_to(STATIC).as_posix()
    font = next(STATIC.rglob("*.woff2")).relative_to(STATIC).as_posix()
    always = {"cross-origin-resource-policy", "referrer-policy"}
    assert policies(f"/static/{sheet}") == policies(f"/static/{font}") == always
    assert policies("/static/js/shared/api.js") == always | {"content-security-policy"}
    assert policies("/") == always | {"content-security-policy", "permissions-policy"}


def test_only_this_site_may_make_a_browser_write(client, live_server):
    for foreign in (
        {"sec-fetch-site": "cross-site"},
        {"sec-fetch-site": "same-site", "origin": live_server},
        {"origin": "https://elsewhere.example"},
        {"origin": f"{live_server}0"},
        {"origin": "null"},
    ):
        for method in ("PUT", "DELETE", "POST"):
            status, sentence = refusal(
                client.request(method, "/api/me", json={"name": "Ann"}, headers=foreign)
            )
            assert (status, "another site" in sentence) == (403, True)
        assert client.get("/", headers=foreign).status_code == 200
    assert not client.cookies
    for own in (
        {},
        {"origin": live_server},
        {"sec-fetch-site": "same-origin", "origin": "https://a.example"},
    ):
        assert client.put("/api/me", json={"name": "Ann"}, headers=own).status_code == 200


def test_a_body_needs_no_content_type(client):
    assert client.post("/api/matches", content=b'{"level": "medium"}').json()["level"] == "medium"


def test_a_body_may_reach_its_limit_but_not_pass_it_even_in_chunks(client):
    full = b"{}".ljust(bodies.JSON_BYTES)
    for fitting, too_large in ((full, full + b" "), (iter([full]), iter([full, b" "]))):
        assert client.post("/api/matches", content=fitting).status_code == 200
        assert refusal(client.post("/api/matches", content=too_large)) == (413, str(bodies.TOO_LARGE))


@pytest.mark.parametrize(("length", "status"), [(10**12, b"413"), (10, b"408")])
def test_a_body_that_never_comes_is_not_waited_for(client, monkeypatch, length, status):
    monkeypatch.setattr(bodies, "SENDING_SECONDS", 0.01)
    with socket.create_connection((client.base_url.host, client.base_url.port), timeout=30) as connection:
        connection.sendall(b"POST /api/matches HTTP/1.1\r\nHost: a\r\nContent-Length: %d\r\n\r\n" % length)
        assert connection.recv(100).split()[1] == status


@pytest.mark.parametrize("bound", ["WAITING_BYTES", "WAITING_BYTES_AN_ADDRESS"])
def test_large_bodies_share_a_bound_and_give_their_room_back(client, monkeypatch, bound):
    monkeypatch.setattr(bodies, bound, 3000)
    assert refusal(client.post("/api/matches", content=b"{}".ljust(3001))) == (429, str(bodies.TOO_MANY))
    for _ in range(2):
        assert client.post("/api/matches", content=b"{}".ljust(2000)).status_code == 200


def test_nesting_is_limited_but_brackets_in_text_are_only_text(client):
    def nested(depth):
        return client.post("/api/matches", json={"house": json.loads("[" * (depth - 1) + "]" * (depth - 1))})

    assert nested(bodies.DEEPEST).status_code == 422
    assert refusal(nested(bodies.DEEPEST + 1)) == (400, str(bodies.TOO_DEEP))
    name = 'A"' + "[" * 20
    assert client.put("/api/me", json={"name": name}).json()["name"] == name


def test_500_players_may_arrive_at_once_from_one_address_but_a_flood_waits():
    now = 0
    limit = RateLimit(None, REQUESTS_A_SECOND, lambda: now)
    arrival = ["/"] * 8 + ["/static/js/pages/site/frame.js"] * 100
    assert not any(limit.charge("school", path) for path in arrival * 500)
    assert any(limit.charge("school", "/") for _ in range(2000))
    assert not limit.charge("home", "/")
    now = 1
    assert not any(limit.charge("school", "/") for _ in range(REQUESTS_A_SECOND - 1))


def test_the_addresses_heard_from_longest_ago_are_forgotten():
    limit = RateLimit(None, 1, lambda: 0)
    assert [limit.charge("first", "/") for _ in range(11)] == [0] * 10 + [1]
    for other in range(traffic.ADDRESSES_KEPT):
        limit.charge(str(other), "/")
    assert not limit.charge("first", "/")


@pytest.mark.parametrize("holder", traffic.MOST_STREAMS)
def test_streams_are_limited_until_one_closes(client, new_client, monkeypatch, holder):
    def stream(player):
        return streams.enter_context(player.stream("GET", f"/api/matches/{tables[player]}/stream"))

    monkeypatch.setitem(traffic.MOST_STREAMS, holder, 1)
    other = new_client()
    tables = {player: start(player, mode="friends")["id"] for player in (client, other)}
    with ExitStack() as streams:
        first, second = stream(client), stream(client)
        assert (first.status_code, second.status_code, second.headers["retry-after"]) == (200, 429, "1")
        assert stream(other).status_code == (200 if holder == "player" else 429)
        first.close()
        deadline = time.monotonic() + 30
        while stream(client).status_code != 200:
            assert time.monotonic() < deadline
            time.sleep(0.05)
