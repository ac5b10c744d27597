import sqlite3
from contextlib import closing

from tests.web.playing import look, refusal, send, start

BAD_MATCHES = {
    b"": "JSON object",
    b"{": "syntax breaks at character 1",
    b"[]": "JSON object",
    b"\xff\xfe\xfd": "JSON object",
    b"[" * 60_000: "JSON object",
    b'{"level": "impossible"}': (
        "\"level\" should be 'beginner', 'easy', 'casual', 'medium', 'sharp' or 'hard'."
    ),
    b'{"rules": 3}': "\"rules\" should be 'classic', 'twenty-one', 'scopa', 'scopone', 'escoba', "
    "'finnish' or 'swedish'.",
    b'{"mode": "chess"}': '"mode" should be',
    b'{"seats": 5}': "2, 3 or 4 seats",
    b'{"partners": true}': "Partnerships need four seats.",
    b'{"levle": "hard"}': '"levle"',
    rb'{"\ud800": 1}': "",
}
BAD_MOVES = {
    b'{"move": "KH trail"}': 'needs "ply"',
    b'{"ply": 0}': 'needs "move"',
    b'{"ply": -1, "move": "KH trail"}': '"ply" should be',
    b'{"ply": false, "move": "KH trail"}': '"ply" should be',
    b'{"ply": NaN, "move": "KH trail"}': '"ply" should be',
    b'{"ply": 0, "move": 7}': '"move" should be',
    rb'{"ply": 0, "move": "\ud800"}': "",
    b'{"ply": 0, "move": "%s"}' % (b"K" * 1001): "at most 1000",
}


def test_a_bad_body_is_refused_with_its_cause(client):
    moves_url = f"/api/matches/{start(client)['id']}/moves"
    for url, cases in (("/api/matches", BAD_MATCHES), (moves_url, BAD_MOVES)):
        for body, cause in cases.items():
            reply = client.post(url, content=body, headers={"content-type": "application/json"})
            status, sentence = refusal(reply)
            assert status in (400, 422), body[:50]
            assert cause in sentence


def test_unknown_addresses_and_methods_are_refused(client):
    for path in (
        "/nowhere",
        "/api/nowhere",
        "/api/matches/%00",
        "/static/nothing.js",
        "/static/%00",
        "/docs",
    ):
        assert refusal(client.get(path))[0] == 404
    assert refusal(client.delete("/api/matches"))[0] == 405


def test_a_monitor_may_ask_for_health_with_head(client):
    assert client.head("/healthz").status_code == 200


def test_a_browser_gets_a_page_but_not_from_the_api(client):
    client.headers["accept"] = "text/html"
    page = client.get("/match/abc")
    assert (page.status_code, page.headers["content-type"]) == (404, "text/html; charset=utf-8")
    assert "no such match" in page.text
    assert refusal(client.get("/api/matches/abc"))[0] == 404


def test_a_locked_database_is_a_503_and_the_move_can_be_sent_again(
    client, database, database_file, monkeypatch
):
    view = start(client)
    move = f"{view['hand'][0]} trail"
    monkeypatch.setattr("cassino.store.database.transactions.SQLITE_LOCK_WAIT_SECONDS", 0)
    database.close()  # New connections will not wait.
    with closing(sqlite3.connect(database_file)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert refusal(send(client, view, move))[0] == 503
        assert look(client, view).json() == view
    assert send(client, view, move).json()["ply"] == 2


def test_the_openapi_document_gives_refusals_their_true_form(client):
    for operations in client.get("/openapi.json").json()["paths"].values():
        for operation in operations.values():
            replies = operation["responses"]
            assert set(replies) - {"202"} == {"200", "4XX", "503"}
            assert replies["4XX"]["content"]["application/json"]["schema"]["$ref"].endswith("/Refusal")
