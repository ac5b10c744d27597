"""The daily, its leaderboard and its archive, as players meet them."""

from playwright.sync_api import expect

from cassino.store import par
from tests.browser.table_page import TablePage

MARKUP = "<b>Ann</b> & co"


def open_daily(page, server):
    page.goto(server)
    page.get_by_role("button", name="Today’s deal").click()
    page.wait_for_url("**/match/*")
    table = TablePage(page, server, page.url.rpartition("/")[2])
    table.wait()
    return table


def finish(table):
    view = table.view()
    while not view["over"]:
        view = table.post(view)
    return view


def test_two_browsers_play_the_same_daily_and_meet_on_the_board(page, new_context, live_server, host):
    ann, bob = open_daily(page, live_server), open_daily(new_context().new_page(), live_server)
    opening = ann.view()
    for table, name in [(ann, MARKUP), (bob, "Bob")]:
        table.expect_to_show(opening)
        with table.page.expect_response("**/moves"):
            table.tap_boldest(opening)
        table.page.request.put(f"{live_server}/api/me", data={"name": name})
    score = finish(ann)["score"]
    assert finish(bob)["score"] == score
    for table, own, other in [(ann, MARKUP, "Bob"), (bob, "Bob", MARKUP)]:
        table.page.goto(live_server)
        table.page.get_by_role("link", name="See the board").click()
        for row in (f"1 {own} You {score}", f"1 {other} {score}"):
            expect(table.page.get_by_role("row", name=row, exact=True)).to_be_visible()

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(live_server)
    page.get_by_role("button", name="Share result").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == f"{ann.view()['daily']['share']}\n{live_server}/daily"

    page.get_by_role("link", name="Your result").click()
    ann.dialog.get_by_role("button", name="Continue").tap()
    expect(ann.dialog).to_contain_text("Rank 1 of 2 Percentile 100 Streak 1 day")
    expect(ann.dialog).to_contain_text("Hard is playing the same deals")
    par.claim(host.database, "classic", host.daily.today(), host.now())
    par.keep(host.database, "classic", host.daily.today(), score - 10)
    page.evaluate("dispatchEvent(new Event('online'))")  # Which cuts short the wait before it asks again.
    expect(ann.dialog).to_contain_text(f"You beat hard’s {score - 10} on these deals!")


def test_the_countdown_brings_the_next_day_and_the_archive_the_last(page, live_server, clock):
    clock.advance(hours=11, minutes=58)
    page.clock.install()
    page.goto(live_server)
    page.clock.fast_forward(60_000)
    expect(page.get_by_role("timer")).to_contain_text("0:00:5")
    clock.advance(hours=2)
    page.clock.fast_forward(60_000)
    expect(page.get_by_role("region", name="The daily")).to_contain_text("Jan 2")
    page.get_by_role("link", name="Past days").click()
    page.get_by_role("button", name="Play 1 January 2030").click()
    page.wait_for_url("**/match/*")
    daily = page.request.get(page.url.replace("/match/", "/api/matches/")).json()["daily"]
    assert (daily["date"], daily["ranked"]) == ("2030-01-01", False)
