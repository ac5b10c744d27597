"""The player's own page, and the link to another device."""

from playwright.sync_api import expect

from tests.web.playing import start
from tests.web.test_me import finish, rename

WIDEST_NAME = "W" * 24


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_a_visitor_takes_a_name(page, live_server):
    page.goto(f"{live_server}/me")
    page.get_by_label("Your name").fill("\u200b")
    press(page, "Save name")
    expect(page.get_by_text("invisible or control")).to_be_visible()
    page.get_by_label("Your name").fill("<b>Ann</b>")
    press(page, "Save name")
    expect(page.get_by_role("link", name="Download my data")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Ann</b>")


def test_a_player_moves_here_and_then_deletes_everything(page, live_server, client):
    rename(client, WIDEST_NAME)
    finish(client, start(client))
    page.set_viewport_size({"width": 320, "height": 568})
    page.request.post(f"{live_server}/api/matches", data={"level": "easy"})
    page.goto(live_server + client.post("/api/me/link").json()["path"])
    expect(page.get_by_text("Matches: 1")).to_be_visible()
    page.get_by_label("Leave that player behind").check()
    press(page, "Continue on this device")
    expect(page.get_by_role("heading", level=1)).to_have_text(WIDEST_NAME)
    expect(page.get_by_role("img", name="Your latest scores")).to_be_visible()
    press(page, "Make a private link")
    expect(page.get_by_label("Open this on your other device")).to_be_focused()

    page.goto(page.get_by_label("Open this on your other device").input_value())
    expect(page.get_by_text("that player already")).to_be_visible()
    page.go_back()
    press(page, "Delete my data")
    press(page, "Delete for good")
    expect(page.get_by_text("Your data has been deleted")).to_be_visible()
    page.goto(f"{live_server}/me?deleted=1")
    expect(page.get_by_role("button", name="Delete my data")).to_be_visible()
    expect(page.get_by_text("Your data has been deleted")).to_have_count(0)
    assert client.get("/api/me/data").json()["matches"] == []
