"""Reactions, notifications, watching and series, each played through."""

from playwright.sync_api import expect

from tests.browser.table_page import PATIENCE_MS, TablePage
from tests.web.playing import look, offered_moves, send

# A driven browser shows no notifications, so they are written down.
NOTIFICATIONS = """{
  window.asked = 0;
  window.notified = [];
  window.Notification = class {
    static permission = "default";
    static requestPermission = async () => { asked += 1; return Notification.permission = "granted"; };
    constructor(title, { body }) { notified.push([title, body]); }
    close() {}
  };
}"""


def test_friends_react_are_called_are_watched_and_keep_a_series(page, table, client, new_context, clock):
    page.add_init_script(NOTIFICATIONS)
    client.put("/api/me", json={"name": "Bob"})
    page.request.put(f"{table.server}/api/me", data={"name": "Ann"})
    path = f"/api/matches/{table.deal(mode='friends')['id']}"
    client.post(f"{path}/join")
    table.open()
    company, bubble = table.action("Reactions and company"), page.locator('[data-part="bubble-1"]')
    heard = page.get_by_role("log", name="Reactions")

    company.tap()
    table.action("Good luck!").tap()
    expect(page.locator('[data-part="bubble-0"]')).to_have_text("Good luck!")
    assert client.get(path).json()["players"][0]["reaction"]["kind"] == "luck"
    client.post(f"{path}/reactions", json={"reaction": "thanks"})
    expect(bubble).to_have_text("Thanks!")
    expect(heard).to_contain_text("Bob: Thanks!")

    company.tap()
    page.get_by_label("Mute reactions").check()
    clock.advance(seconds=5)
    client.post(f"{path}/reactions", json={"reaction": "wow"})
    assert page.evaluate("asked") == 0
    page.get_by_label("Notify me of my turn").check()
    page.get_by_label("Let others watch").check()
    expect(page.get_by_text("Waiting for Bob to agree.")).to_be_visible()
    client.put(f"{path}/watching", json={"allowed": True})
    expect(table.action("Copy the link")).to_be_visible()
    expect(heard).not_to_contain_text("Wow")
    page.keyboard.press("Escape")

    watcher = TablePage(new_context().new_page(), table.server)
    watcher.page.goto(f"{table.server}/join/{table.match_id}")
    watcher.page.get_by_role("link", name="Watch").tap()
    expect(watcher.middle.get_by_role("button")).to_have_count(4)
    table.look_away()
    table.post(table.view())
    expect(page).to_have_title("Waiting for Bob… · Cassino")
    theirs = look(client, table.view()).json()
    send(client, theirs, offered_moves(theirs)[0])
    expect(page).to_have_title("Your turn · Cassino")
    told = table.view()["events"][-1]["text"]
    assert page.evaluate("notified") == [["Your turn · Cassino", told]]
    expect(watcher.news).to_contain_text(told)
    expect(watcher.hand.get_by_role("button")).to_have_count(0)
    table.look_away(False)

    client.post(f"{path}/resign")
    expect(table.dialog.get_by_role("group", name="Matches won").get_by_role("listitem")).to_have_text(
        ["You 1", "Bob 0"]
    )
    expect(watcher.dialog).to_contain_text("Ann won")
    expect(watcher.dialog).not_to_contain_text("Your score")
    expect(watcher.dialog.get_by_role("status")).to_contain_text("If they play again")
    table.action("Say “Good game!”").tap()
    expect(table.dialog.get_by_role("log")).to_have_text("You: Good game!")
    client.post(f"{path}/rematch")
    expect(table.dialog.get_by_role("status")).to_have_text("A rematch is on offer!")
    expect(table.dialog.locator(".primary")).to_have_text("Join rematch")
    table.dialog.locator(".primary").tap()
    expect(page.locator(".series-greeting")).to_contain_text("You 1")
    expect(watcher.page).to_have_url(page.url.replace("/match/", "/watch/"), timeout=PATIENCE_MS)
    company.tap()
    page.get_by_label("Let others watch").uncheck()
    expect(page.get_by_text("Bob would like this.")).to_be_visible()
    expect(watcher.page.get_by_text("This table can’t be watched.")).to_be_visible()


def test_two_on_a_device_are_named_and_play_as_partners(page, table):
    page.goto(f"{table.server}/friends")
    for choice in ("Two on this device", "Four, in pairs"):
        page.get_by_role("radio", name=choice).check()
    page.get_by_label("Name of player 1").fill("Ann")
    page.get_by_label("Name of player 2").fill("ann")
    table.action("Deal").tap()
    expect(page.get_by_role("alert")).to_contain_text("Both players are called")
    page.get_by_label("Name of player 2").fill("<i>Bob")
    table.action("Deal").tap()
    table.action("Show Ann’s hand").tap()
    table.match_id = page.url.rpartition("/")[2]
    view = table.view()
    assert [(player["level"], player["side"]) for player in view["players"][::2]] == [(None, 0), (None, 0)]
    table.wait()
    table.tap_boldest(view)
    expect(table.dialog).to_contain_text("Pass to <i>Bob")
