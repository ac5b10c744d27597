"""A move outlives a lost connection, a busy server and a reload."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.table_page import own_moves


def test_a_move_made_offline_is_sent_when_the_network_returns(table, context):
    view = table.deal()
    table.open()
    context.set_offline(True)
    _, move = table.tap_boldest(view)
    expect(table.notice).to_have_text("Reconnecting… Your move is kept.")
    expect(table.hand.get_by_role("button")).to_have_count(3)

    context.set_offline(False)
    table.wait()
    expect(table.notice).to_be_empty()
    assert own_moves(table.view()) == [move]


@pytest.mark.parametrize("status", [429, 503])
def test_a_busy_server_is_left_alone_for_as_long_as_it_asks(table, status):
    view = table.deal()
    table.open()
    tries = []

    def refuse_once(route):
        tries.append(time.monotonic())
        if len(tries) == 1:
            route.fulfill(status=status, json={"error": "Later."}, headers={"Retry-After": "1"})
        else:
            route.continue_()

    table.page.route("**/moves", refuse_once)
    _, move = table.tap_boldest(view)
    table.wait()
    assert own_moves(table.view()) == [move]
    assert tries[1] - tries[0] >= 1


def test_an_unsent_move_survives_a_reload(table):
    view = table.deal()
    table.open()
    table.page.route("**/moves", lambda route: route.abort())
    _, move = table.tap_boldest(view)
    expect(table.notice).to_contain_text("Your move is kept")
    table.page.goto("about:blank")
    table.page.unroute("**/moves")
    assert table.view()["ply"] == 0

    table.open()
    assert own_moves(table.view()) == [move]
    table.expect_to_show(table.view())
    assert not [key for key in table.page.evaluate("Object.keys(localStorage)") if "unsent" in key]


def test_a_refused_move_is_taken_back_and_explained(table):
    view = table.deal()
    table.open()
    table.page.route("**/moves", lambda route: route.fulfill(status=422, json={"error": "Not that one."}))
    table.tap_boldest(view)
    expect(table.note).to_have_text("Not that one.")
    table.expect_to_show(view)


def test_coming_back_to_the_tab_does_not_send_a_move_on_its_way_again(table):
    view = table.deal()
    table.open()
    held = []
    table.page.route("**/moves", lambda route: held.append(route))
    _, move = table.tap_boldest(view)
    expect(table.hand.get_by_role("button")).to_have_count(3)
    table.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    table.view()  # Time for a second request to show itself.
    assert len(held) == 1

    held[0].continue_()
    table.wait()
    assert own_moves(table.view()) == [move]
