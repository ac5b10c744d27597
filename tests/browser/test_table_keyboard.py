"""The table by keyboard alone, and as a screen reader hears it."""

import re

from playwright.sync_api import expect

from tests.browser.table_page import boldest_move, own_moves

SUIT_SIGNS = "[♣♦♥♠]"


def walk_to(page, target, key):
    wanted = target.element_handle()
    for _ in range(60):
        if wanted.evaluate("node => node.matches(':focus-visible')"):
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {target}")


def key_boldest(table, view):
    page = table.page
    card, action, loose, move = boldest_move(view)
    page.keyboard.press(str(view["hand"].index(card) + 1))
    best = view["choices"][card]["best"] or {"loose": [], "builds": []}
    cards, builds = set(loose) ^ set(best["loose"]), set(action["builds"]) ^ set(best["builds"])
    for piece in [*map(table.loose, sorted(cards)), *map(table.build, builds)]:
        walk_to(page, piece, "ArrowLeft")
        page.keyboard.press("Space")
    if action["kind"] == "build":  # There may be two.
        walk_to(page, table.action(action["label"]), "Tab")
        page.keyboard.press("Enter")
    else:
        page.keyboard.press({"take": "t", "raise": "r", "trail": "d"}[action["kind"]])
    if view["deals_left"] or len(view["hand"]) > 1:  # After the last card it might close the count.
        page.keyboard.press("Escape")
    page.wait_for_selector(".game:not([data-busy]), dialog[open]")
    return move


def heard(event):
    """The event's sentence, with each card spelt out."""
    parts = re.split(f"(?:10|[2-9AJQK]){SUIT_SIGNS}", event["text"])
    return re.compile("^" + r"\w+ of \w+(, \w+ casino)?".join(map(re.escape, parts)))


def test_a_whole_match_is_played_by_keyboard_and_every_move_is_announced(table, page):
    view = table.deal()
    table.open()
    played = []
    while not view["over"]:
        told = len(view["events"])
        played.append(key_boldest(table, view))
        view = table.view()
        new = view["events"][told:]
        lines = page.locator("[role=log] p").all_text_contents()[-len(new) :]
        assert all(heard(event).match(line) for event, line in zip(new, lines, strict=True)), lines
        if not view["over"]:
            expect(table.hand.get_by_role("button").first).to_be_focused()
    assert played == own_moves(view)

    expect(table.dialog).to_have_accessible_description(re.compile("^You .* Gull .* The count: "))
    page.keyboard.press("Enter")
    expect(table.dialog).to_contain_text("Your score")
    page.keyboard.press("Escape")
    expect(table.action("Rematch")).to_be_focused()


def test_arrows_cross_the_table_and_escape_clears_the_selection(table, page):
    table.deal()
    table.open()
    page.keyboard.press("1")
    expect(table.hand.get_by_role("button", pressed=True)).to_be_focused()
    page.keyboard.press("ArrowUp")
    expect(table.middle.locator(":focus")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", pressed=True)).to_have_count(0)


def test_letter_keys_can_be_switched_off_for_good(table, page):
    table.deal()
    table.open()
    page.keyboard.press("?")
    table.dialog.get_by_label("Use letter and number keys").uncheck()
    table.open()
    page.keyboard.press("1")
    expect(page.get_by_role("button", pressed=True)).to_have_count(0)
