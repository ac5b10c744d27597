"""Friends' tables in more tabs than plain HTTP has connections."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.table_page import PATIENCE_MS, TablePage
from tests.web.playing import look, offered_moves, send, start


def seated_with(client, table):
    """Open a table at which it is the client's turn."""
    view = start(client, mode="friends")
    table.match_id = view["id"]
    table.page.request.post(f"{table.server}/api/matches/{view['id']}/join")
    table.open()
    return look(client, view).json()


def test_every_tab_keeps_its_player_present_and_hears_of_their_turn(table, context, client, clock):
    hidden, oldest = table, TablePage(context.new_page(), table.server)
    views = [seated_with(client, each) for each in (hidden, oldest)]
    hidden.look_away()
    for _ in range(6):
        room = TablePage(context.new_page(), table.server)
        room.page.goto(f"{table.server}/join/{room.deal(mode='friends')['id']}")
        expect(room.page.get_by_role("heading", name="Waiting for one more")).to_be_visible()

    clock.advance(seconds=60)
    for view in views:
        send(client, view, offered_moves(view)[0])
    for each, view in zip((hidden, oldest), views, strict=True):
        expect(each.page).to_have_title(re.compile("^Your turn"), timeout=PATIENCE_MS)
        assert not look(client, view).json()["players"][1]["away"]


def test_a_quiet_stream_is_kept(table, client, monkeypatch):
    monkeypatch.setattr("cassino.web.friends.stream.LOOK_SECONDS", 0.05)
    opened = []
    table.page.on("request", lambda request: "/stream?" in request.url and opened.append(request))
    table.page.clock.install()
    seated_with(client, table)
    for _ in range(10):
        table.page.wait_for_timeout(100)
        table.page.clock.fast_forward(5000)
    assert len(opened) == 1


@pytest.mark.parametrize(("query", "keep_alive"), [("", ":"), ("?view=table", "event: alive")])
def test_only_the_page_gets_keep_alives_as_events(live_server, client, monkeypatch, query, keep_alive):
    monkeypatch.setattr("cassino.web.friends.stream.LOOK_SECONDS", 0.01)
    path = f"/api/matches/{start(client, mode='friends')['id']}/stream{query}"
    with httpx.stream("GET", live_server + path, cookies=dict(client.cookies), trust_env=False) as reply:
        lines = filter(None, reply.iter_lines())
        assert (next(lines)[:7], next(lines)) == ("data: {", keep_alive)
