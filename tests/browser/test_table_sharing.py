"""Two on one device: only its owner's own press shows a hand."""

from playwright.sync_api import expect

from tests.browser.test_friends import begin, choose

# Notes every card of a hand that is ever drawn where it could be seen.
WATCH_THE_HAND = """() => {
  window.glimpsed = new Set();
  new MutationObserver(() => {
    for (const card of document.querySelectorAll(".hand button"))
      if (card.checkVisibility({ visibilityProperty: true })) glimpsed.add(card.ariaLabel);
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def expect_curtain(table, seat):
    expect(table.page.get_by_role("dialog", name=f"Pass to Player {seat + 1}")).to_be_visible()
    expect(table.dialog).to_have_count(1)
    expect(table.page.locator(".hand .card")).to_have_count(0)


def lift(table, view):
    expect_curtain(table, view["seat"])
    table.action("Show Player").tap()
    table.expect_to_show(view)


def test_no_key_but_the_owners_press_lifts_the_curtain(page, table):
    page.goto(f"{table.server}/friends")
    choose(page, "Two on this device")
    view = begin(table)
    for seat in (0, 1):
        for key in ["Escape", "Escape", "Enter", "Space", "l"]:
            expect_curtain(table, seat)
            page.keyboard.press(key)
        lift(table, view)
        table.tap_boldest(view)
        expect(table.dialog).to_be_visible()
        view = table.view()


def test_both_see_the_count_and_neither_sees_the_next_hand(page, table):
    view = table.deal(mode="local")
    while view["ply"] < 47:
        view = table.post(view)
    table.open()
    lift(table, view)
    table.tap_boldest(view)
    expect(page.get_by_role("dialog", name="The count")).to_be_visible()
    page.evaluate(WATCH_THE_HAND)
    table.action("Continue").tap()
    expect_curtain(table, view["seat"])
    assert page.evaluate("[...glimpsed]") == []
    expect(table.dialog.get_by_role("table")).to_have_count(0)

    view = table.view()
    lift(table, view)
    table.tap_boldest(view)
    expect_curtain(table, 1 - view["seat"])
    expect(table.dialog.get_by_role("table")).to_contain_text("This round")


def test_a_page_that_was_left_shows_neither_the_hand_nor_the_log(table):
    view = table.deal(mode="local")
    table.open()
    lift(table, view)
    table.from_menu("Log")
    table.look_away()
    expect_curtain(table, 0)
    table.look_away()
    table.look_away(False)
    lift(table, view)
    expect(table.dialog).to_have_count(0)


def test_a_hand_is_put_away_as_soon_as_its_move_is_made(page, table):
    view = table.deal(mode="local")
    table.open()
    lift(table, view)
    held = []
    page.route("**/moves", lambda route: held.append(route))
    table.tap_boldest(view)
    expect(table.hand).to_be_hidden()
    expect(page.locator(".prompt")).to_contain_text("Waiting")
    held[0].fulfill(status=422, json={"error": "Not that one."})
    lift(table, view)
    expect(table.note).to_have_text("Not that one.")


def test_the_log_stays_shut_while_a_move_is_on_its_way(page, table):
    view = table.deal(mode="local")
    table.open()
    lift(table, view)
    held_up = []
    page.route("**/moves", lambda route: held_up.append(route))
    table.tap_boldest(view)
    expect(page.locator(".is-concealed")).to_be_attached()
    page.keyboard.press("l")
    table.from_menu("Log")
    assert table.dialog.count() == 0
    held_up[0].continue_()
    expect_curtain(table, 1)
