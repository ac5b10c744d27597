"""The count and the result say what is so, and are not skipped."""

import pytest
from playwright.sync_api import expect


def finish(table, view):
    while not view["over"]:
        view = table.post(view)
    table.open()


def test_a_count_outlives_a_reload_until_it_has_been_read(page, table):
    view = table.post_until_last_card(table.deal("medium"))
    table.open()
    table.tap_boldest(view)
    count = page.get_by_role("dialog", name="The count: round 1")
    expect(count).to_be_visible()
    page.reload()
    count.get_by_role("button", name="Continue").tap()
    table.expect_to_show(table.view())
    table.open()
    table.expect_to_show(table.view())
    expect(count).to_have_count(0)


def test_a_late_daily_is_said_to_be_unranked_and_leads_to_todays(page, table, clock):
    view = table.deal("medium", mode="daily")
    clock.advance(hours=14)
    finish(table, view)
    expect(table.dialog).to_contain_text("Unranked")
    expect(table.dialog.locator("time")).to_have_attribute("datetime", view["daily"]["closes_at"])
    expect(page.get_by_role("link", name="Leaderboard")).to_have_count(0)
    table.dialog.get_by_role("button", name="Today’s daily").tap()
    expect(page.get_by_text("Daily round 1")).to_be_visible()


def test_a_solo_result_never_offers_to_join(page, table):
    finish(table, table.deal())
    with page.expect_navigation():
        table.dialog.get_by_role("button", name="Rematch").tap()
    page.go_back()
    expect(table.dialog.get_by_role("button", name="Rematch", exact=True)).to_be_visible()


def test_a_new_best_is_cheered_once_and_quietly_under_reduced_motion(page, table):
    poor = table.deal("beginner")
    page.request.post(f"{table.server}/api/matches/{poor['id']}/resign")
    finish(table, table.deal("beginner"))
    expect(table.dialog).to_contain_text("New best, up from 0")
    scraps = page.locator(".score-card .confetti")
    expect(scraps).to_be_hidden()
    page.emulate_media(reduced_motion="no-preference")
    expect(scraps).to_be_visible()
    table.action("Close").tap()
    table.action("Result").tap()
    expect(table.dialog).to_contain_text("New best, up from 0")
    expect(scraps).to_have_count(0)


def test_a_result_whose_script_failed_to_come_can_still_be_reached(page, table):
    page.route("**/ending/sheet.js", lambda route: route.abort(), times=1)
    finish(table, table.deal())
    table.action("Result").tap()
    expect(table.dialog).to_contain_text("Your score")


@pytest.mark.parametrize(
    ("rules", "house", "tallies"),
    [("classic", {}, 2), ("twenty-one", {}, 0), ("classic", {"sweeps": "unscored"}, 0)],
)
def test_sweeps_are_tallied_only_where_they_score(page, table, rules, house, tallies):
    table.deal(rules=rules, house=house)
    table.open()
    expect(page.get_by_role("region").filter(has_text="0 sweeps")).to_have_count(tallies)
