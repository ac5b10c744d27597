"""A challenge and a club, each played through by two people on their phones."""

import re

from playwright.sync_api import expect

from tests.browser.table_page import PATIENCE_MS, TablePage

MARKUP = "<b>Bob</b> & co"


def press(page, name, role="button"):
    page.get_by_role(role, name=name).last.tap()


def table_on(page, server):
    page.wait_for_url("**/match/*")
    table = TablePage(page, server, page.url.rpartition("/")[2])
    table.wait()
    return table


def play_out(table):
    view = table.view()
    while not view["over"]:
        view = table.post(view)
    return view


def test_a_challenge_is_set_taken_and_compared(table, page, new_context, live_server, thought):
    opening = table.deal()
    score = play_out(table)["score"]
    table.open()
    press(page, "Challenge a friend")
    page.get_by_label("Your name").fill("Ann")
    press(page, "Save")
    expect(page.get_by_role("row", name=re.compile(f"^1 Ann You .*{score}$"))).to_be_visible()

    bob = new_context().new_page()
    bob.goto(page.get_by_label("Send this link").input_value())
    expect(bob.get_by_role("heading", name="Can you beat Ann?")).to_be_visible()
    bob.get_by_label("Your name").fill(MARKUP)
    press(bob, "Take the challenge")
    attempt = table_on(bob, live_server)
    attempt.expect_to_show(opening)
    with bob.expect_response("**/moves"):
        attempt.tap_trail(opening["hand"][-1])
    attempt.from_menu("Resign")
    attempt.dialog.get_by_role("button", name="Resign").tap()
    standing = f"You finished {score} behind Ann."
    expect(attempt.dialog).to_contain_text(standing, timeout=PATIENCE_MS)
    press(bob, "See the board", "link")
    expect(bob.get_by_role("heading", name=standing)).to_be_visible()

    page.goto(live_server)
    press(page, MARKUP, "link")
    press(page, "See where your play parted", "link")
    expect(page.get_by_role("status")).to_have_text(
        re.compile("^The coach (prefers|sees)"), timeout=PATIENCE_MS
    )
    expect(page.locator(".choices .panel").last).to_contain_text(re.compile(f"{MARKUP}\\s+Trail"))
    expect(page.locator(".verdict .label")).to_have_count(2)


def test_a_club_is_made_joined_played_in_and_run(page, new_context, live_server, clock):
    page.goto(f"{live_server}/together")
    press(page, "Clubs", "link")
    page.get_by_label("The club’s name").fill("The Lindqvists")
    page.get_by_label("Your name").fill("Ann")
    press(page, "Start the club")
    link = page.get_by_label("Whoever has this link").input_value()

    bob = new_context().new_page()
    bob.goto(link)
    bob.get_by_label("Your name").fill(MARKUP)
    press(bob, "Join the club")
    press(bob, "Today’s deal")
    score = play_out(table_on(bob, live_server))["score"]
    page.reload()
    expect(page.get_by_role("row", name=f"1 {MARKUP} {score}", exact=True)).to_be_visible()
    clock.advance(weeks=1)

    press(page, "Open a table for two")
    shown = page.get_by_role("checkbox", name="The Lindqvists")
    expect(shown).to_be_checked()
    bob.goto(link)
    expect(bob.get_by_role("link", name="Ann’s table")).to_be_visible()
    with page.expect_response("**/shown/**"):
        shown.tap()
    bob.reload()
    expect(bob.get_by_role("region", name="Tables and challenges")).to_contain_text("Nothing is open")
    expect(bob.get_by_role("region", name="Past winners")).to_contain_text(MARKUP)

    page.goto(link)
    page.get_by_label("The club’s name").fill("Sunday Sharks")
    press(page, "Rename")
    expect(page.get_by_role("heading", name="Sunday Sharks")).to_be_visible()
    press(page, "Remove")
    expect(page.get_by_role("dialog")).to_contain_text(MARKUP)
    page.get_by_role("dialog").get_by_role("button", name="Remove").tap()
    expect(page.get_by_role("heading", name="Now invite the others")).to_be_visible()
    expect(page.get_by_text("This is the new link.")).to_be_in_viewport()
    assert bob.reload().status == 404
    press(page, "Leave the club")
    page.get_by_role("dialog").get_by_role("button", name="Leave").tap()
    expect(page.get_by_role("heading", name="Start a club")).to_be_visible()
