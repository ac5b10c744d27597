"""A quick match from the front page to its end, and resigning."""

import re

from playwright.sync_api import expect

from cassino.hosting.clocks import timekeeper
from tests.browser.table_page import PATIENCE_MS
from tests.browser.test_company import NOTIFICATIONS
from tests.web.playing import look, offered_moves, send, start


def test_a_player_waits_with_the_computer_is_called_over_and_loses_on_time(
    page, table, client, host, clock, monkeypatch
):
    monkeypatch.setattr(timekeeper, "STALLED_SECONDS", 600)
    keeper = timekeeper.Timekeeper(host.matches)
    keeper.tick()
    page.add_init_script(NOTIFICATIONS)
    page.clock.set_fixed_time("1999-01-01")
    page.goto(table.server)
    table.action("Quick match").tap()
    expect(page.get_by_text("Nobody else is looking just now.")).to_be_visible()
    expect(table.action("Play the computer")).to_be_hidden()
    page.get_by_label("Notify me of my turn").check()
    expect(page.get_by_text("you will be called")).to_be_visible()
    quick = page.url
    clock.advance(seconds=15)
    page.reload()
    table.action("Play the computer").tap()
    expect(page.get_by_text("Still looking for a person")).to_be_visible()
    table.wait()

    client.put("/api/me", json={"name": "Zoë"})
    page.evaluate("Notification.permission = 'granted'")
    table.look_away()
    theirs = start(client, mode="quick")
    expect(table.dialog).to_contain_text("Zoë is here")
    assert page.evaluate("notified") == [["Zoë is here · Cassino", "Your quick match has begun."]]
    page.wait_for_url(quick)
    own_clock, note = page.locator('[data-part="clock-0"]'), page.locator(".clock-note")
    expect(own_clock).to_have_text(re.compile("0:(30|2.)"))
    for told in ("the computer moved for you", "Once more, and you lose"):
        clock.advance(seconds=30)
        keeper.tick()
        expect(note).to_contain_text(told)
        expect(own_clock).to_be_hidden()
        theirs = look(client, theirs).json()
        send(client, theirs, offered_moves(theirs)[0])
    clock.advance(seconds=21)
    page.reload()
    expect(note).to_have_text("Move now, or you lose the match.")
    clock.advance(seconds=9)
    keeper.tick()
    expect(table.dialog).to_contain_text("You ran out of time")
    table.dialog.get_by_role("button", name="Rematch").tap()
    expect(table.dialog.get_by_role("button", name="Rematch offered")).to_be_visible()
    assert look(client, theirs).json()["rematch_open"]
    client.post(f"/api/matches/{theirs['id']}/leave")
    expect(table.dialog.get_by_role("status")).to_have_text("Zoë is no longer at the table.")
    table.action("New opponent").tap()
    table.action("Stop looking").tap()
    page.wait_for_url(f"{table.server}/")
    assert not look(client, theirs).json()["rematch_open"]
    assert start(client, mode="quick")["waiting"]


def test_friends_choose_a_clock(page, table, client):
    page.goto(f"{table.server}/friends")
    page.get_by_role("radio", name="60 s").check()
    table.action("Make the table").tap()
    expect(page.get_by_text("Each move has 60 seconds.")).to_be_visible()
    table.match_id = page.url.rpartition("/")[2]
    client.post(f"/api/matches/{table.match_id}/join")
    expect(page.locator(".clock-note")).to_have_text("First moves have no time limit.", timeout=PATIENCE_MS)
    table.post(table.view())
    theirs = look(client, table.view()).json()
    send(client, theirs, offered_moves(theirs)[0])
    expect(page.get_by_role("timer")).to_have_text(re.compile("1:00|0:5."), timeout=PATIENCE_MS)


def test_resigning_asks_first(page, table):
    view = table.deal(level="medium")
    while not any(event["earned"][0] for event in view["events"] if event["type"] == "move"):
        view = table.post(view)
    table.open()
    table.from_menu("Resign")
    table.action("Play on").tap()
    assert not table.view()["over"]
    table.from_menu("Resign")
    expect(table.dialog).to_contain_text("It counts as a loss, and scores 0. This round won’t be counted")
    table.dialog.get_by_role("button", name="Resign").tap()
    expect(table.dialog).to_contain_text("You resigned")
    page.keyboard.press("Escape")
    table.action("Menu").tap()
    expect(table.action("Resign")).to_be_hidden()
