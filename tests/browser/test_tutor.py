"""The tutor at the table."""

from playwright.sync_api import expect

from tests.browser.table_page import PATIENCE_MS, own_moves
from tests.web.reviewing import play_to_a_blunder


def switch_on(table):
    table.open()
    table.action("Tutor").tap()
    table.action("Switch it on").tap()
    expect(table.note).to_contain_text("The tutor is on", timeout=PATIENCE_MS)


def test_a_blunder_is_stopped_until_the_player_insists(table, host):
    table.deal()
    blunder, verdict = play_to_a_blunder(host, table.match_id)
    switch_on(table)
    expect(table.page.get_by_role("region", name="You")).to_contain_text("Practice")
    before = table.view()
    table.open()
    table.tap_trail(blunder)
    expect(table.dialog).to_contain_text(str(verdict.why), timeout=PATIENCE_MS)
    table.action("Think again").tap()
    expect(table.note).to_have_text(str(verdict.why))
    assert table.view() == before

    table.tap_trail(blunder)
    table.action("Play it anyway").tap()
    expect(table.dialog).to_be_hidden()
    table.wait()
    assert own_moves(table.view()) == [*own_moves(before), blunder]


def test_a_busy_tutor_or_a_reload_loses_no_move(table):
    view = table.deal()
    switch_on(table)
    table.page.route("**/tutor", lambda route: route.fulfill(status=429, json={"error": "Busy."}))
    _, first = table.tap_boldest(view)
    expect(table.note).to_contain_text("couldn’t check your last move")

    held = []
    table.page.route("**/tutor", held.append)
    with table.page.expect_request("**/tutor"):
        _, second = table.tap_boldest(table.view())
    table.open()
    assert own_moves(table.view()) == [first, second]
