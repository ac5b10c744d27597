"""Hints, undo and the counting aid at the table."""

from playwright.sync_api import expect

from tests.browser.table_page import PATIENCE_MS, own_moves


def test_a_hint_is_ready_to_play_and_undo_takes_it_back(table):
    dealt = table.deal()
    table.open()
    expect(table.action("Undo")).to_be_disabled()
    table.action("Hint").tap()
    with table.page.expect_response("**/hint", timeout=PATIENCE_MS) as answer:
        table.action("Show a hint").tap()
    hint = answer.value.json()
    expect(table.note).to_have_text(hint["why"])
    expect(table.page.get_by_role("region", name="You")).to_contain_text("Practice")
    table.page.locator(".is-advised").tap()
    table.wait()
    assert own_moves(table.view()) == [hint["move"]]

    table.page.keyboard.press("u")
    expect(table.note).to_contain_text("undone")
    table.expect_to_show(dealt)
    _, move = table.tap_boldest(dealt)
    table.wait()
    assert own_moves(table.view()) == [move]

    table.post(table.post_until_last_card(table.view()))
    table.open()
    table.action("Continue").tap()
    expect(table.dialog).to_contain_text("This was practice")
    review = table.dialog.get_by_role("link", name="Review")
    expect(review).to_have_attribute("href", f"/match/{table.match_id}/review")


def test_an_aid_that_is_declined_leaves_the_match_as_it_was(table):
    view = table.post(table.deal())
    table.open()
    for aid in ["Hint", "Undo"]:
        table.action(aid).tap()
        expect(table.dialog).to_contain_text("stays out of your best scores")
        table.action("Cancel").tap()
    assert table.view() == view


def test_the_counting_aid_is_off_until_chosen_and_then_remembered(table):
    view = table.deal()
    table.open()
    counts = table.page.get_by_role("group", name="Unseen cards")
    expect(counts).to_be_hidden()
    table.from_menu("Settings")
    table.page.get_by_role("switch", name="Counting aid").check()
    table.action("Done").tap()
    expect(counts).to_be_visible()
    table.open()
    expect(counts.get_by_role("definition")).to_have_text([str(count) for count in view["unseen"].values()])


def test_a_long_hint_is_shown_whole_on_a_small_phone(table):
    why = "Build 10 with 2♥ and 8♥: only 3 of the 44 unseen cards could take it, and by the count"
    why += " it is unlikely (25%) that the other hand holds one."
    hint = {"move": f"{table.deal()['hand'][0]} trail", "why": why}
    table.page.route("**/hint", lambda route: route.fulfill(json=hint))
    table.page.set_viewport_size({"width": 320, "height": 568})
    table.open()
    expect(table.page.get_by_text("One round", exact=True)).to_be_visible()
    table.action("Hint").tap()
    table.action("Show a hint").tap()
    expect(table.note).to_have_text(why)
    overflow = "nodes => nodes.map(node => node.scrollHeight - node.clientHeight)"
    assert table.page.locator("html, .talk").evaluate_all(overflow) == [0, 0]
