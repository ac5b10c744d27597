"""Two servers on one host, which are sent the same cookies."""

from contextlib import closing, contextmanager

import pytest

from cassino.hosting.host import Host
from cassino.store.database.opening import open_database
from tests.web.playing import AS_THE_PAGE, look, start
from tests.web.test_devices import follow, make_link

COOKIE = "cassino_player"


@pytest.fixture
def elsewhere(web_app, host, tmp_path):
    """Within it, the server has another database."""

    @contextmanager
    def elsewhere():
        web_app.state.host = other
        yield
        web_app.state.host = host

    with closing(Host(open_database(f"sqlite:///{tmp_path}/other.db"))) as other:
        yield elsewhere


@pytest.mark.parametrize("is_browser", [True, False])
def test_a_released_cookie_outlives_play_on_another_server(client, elsewhere, is_browser):
    del client.headers["cassino-view"]
    first = start(client)
    released = client.cookies[COOKIE]
    assert list(client.cookies) == [COOKIE]
    if is_browser:
        client.headers.update(AS_THE_PAGE)
    with elsewhere():
        second = start(client)
    assert (client.cookies[COOKIE] == released) == is_browser
    for _ in range(2):
        start(client)
        assert look(client, first).status_code == 200
        with elsewhere():
            start(client)
            assert look(client, second).status_code == 200
    assert len(client.cookies) == 3


@pytest.mark.parametrize("sends_origin", [False, True])
def test_a_program_needs_only_the_one_cookie_even_after_a_stale_one(new_client, elsewhere, sends_origin):
    def holding(token):
        program = new_client()
        program.headers["cookie"] = f"{COOKIE}={token}"
        del program.headers["cassino-view"]
        if sends_origin:
            program.headers["origin"] = str(program.base_url).rstrip("/")
        return program

    stale = new_client().post("/api/matches", json={}).cookies[COOKIE]
    with elsewhere():
        reply = holding(stale).post("/api/matches", json={})
        assert look(holding(reply.cookies[COOKIE]), reply.json()).status_code == 200


def test_a_device_link_replaces_only_this_servers_player(client, new_client, elsewhere):
    first = start(client)
    with elsewhere():
        laptop = new_client()
        left, brought = start(client), start(laptop)
        follow(client, make_link(laptop), replace=True)
        assert (look(client, brought).status_code, look(client, left).status_code) == (200, 404)
    assert look(client, first).status_code == 200


def test_a_browser_keeps_its_player_when_an_older_server_takes_the_cookie(client):
    view = start(client)
    client.cookies.set(COOKIE, "theirs", domain="127.0.0.1")
    start(client)
    assert (look(client, view).status_code, client.cookies[COOKIE]) == (200, "theirs")
