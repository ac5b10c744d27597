"""The analysis board and entering a game, by taps."""

import re

from playwright.sync_api import expect

from tests.browser.table_page import PATIENCE_MS, name_of
from tests.browser.test_table_taps import middle_of


def pick(page, cards):
    pack = page.locator(".picker")
    expect(pack).to_be_visible(timeout=PATIENCE_MS)
    for card in cards.split():
        if (tab := pack.locator(f'.picker-tab[data-suit="{card[1]}"]')).is_visible():
            tab.tap()
        pack.get_by_role("button", name=name_of(card)).tap()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def test_a_position_is_set_up_analysed_played_on_and_edited(page, table):
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(f"{table.server}/analysis")
    expect(page.get_by_role("status")).to_have_text("Put at least one card in your hand.")
    pack = page.get_by_role("group", name="The pack")
    place = pack.bounding_box()
    # A bare touch, since a locator's tap would scroll the page first.
    page.touchscreen.tap(*middle_of(pack.get_by_role("button", name=name_of("9S"))))
    expect(page.get_by_text("It is deal 1")).to_be_visible()
    assert pack.bounding_box() == place
    pick(page, "4D")
    press(page, "Table")
    pick(page, "4H 5S KD")
    press(page, "Add a build")
    pick(page, "6C")
    expect(page.get_by_role("status")).to_have_text("A build needs at least two cards.")
    pick(page, "2D")
    page.reload()
    assert page.url.endswith("?hand=4D9S&table=4H5SKD&build=2D6C.them")
    press(page, "Analyse")
    take = page.get_by_role("button", name=re.compile(r"^Take 5♠ \+ 4♥ with 9♠ [+−]?\d\.\d$"))
    take.tap(timeout=PATIENCE_MS)
    table.wait()
    press(page, "Take")
    expect(page.get_by_text("Your last move: Take")).to_be_visible(timeout=PATIENCE_MS)
    page.reload()
    table.wait()
    expect(table.hand.get_by_role("button")).to_have_count(1)
    press(page, "Undo")
    expect(table.hand.get_by_role("button")).to_have_count(2)
    page.get_by_role("link", name="Edit").tap()
    expect(page.get_by_role("group", name="Build").get_by_role("img")).to_have_count(2, timeout=PATIENCE_MS)


def test_a_game_is_entered_kept_taken_back_and_reviewed(page, context, table):
    asking = page.locator('[data-part="asking"]')
    page.goto(f"{table.server}/analysis/game")
    press(page, "Begin")
    pick(page, "2H 5H 7D 8H 4C 6D 9S")
    press(page, "Undo")
    expect(asking).to_have_text("Tap your new hand: 2 to go.")
    page.reload()
    pick(page, "8D TD")
    table.hand.get_by_role("button", name=name_of("TD")).tap()
    press(page, "Take")
    expect(asking).to_have_text("Which card did they play?")
    other_tab = context.new_page()
    other_tab.goto(page.url)
    pick(page, "2C")
    table.middle.get_by_role("button", name=name_of("5H")).tap()
    press(page, "Build 7")
    expect(other_tab.locator(".news")).to_contain_text("Opponent builds 7 with 2♣ and 5♥")
    other_tab.close()
    press(page, "Undo")
    pick(page, "5C")
    press(page, "Take")
    expect(table.news).to_contain_text("Opponent takes 5♥ with 5♣")
    press(page, "Review")
    expect(page.get_by_role("heading", name="Unfinished after 2 moves")).to_be_visible(
        timeout=2 * PATIENCE_MS
    )
