"""The table against the computer, in each seating."""

from functools import partial

from playwright.sync_api import expect

from tests.browser.table_page import PATIENCE_MS
from tests.browser.tour.guide import SHORT
from tests.web.grading import grade_all
from tests.web.reviewing import play_to_a_blunder

LONG_REFUSAL = "You are building 10, so you must keep a 10 until you take that build."
LONG_HINT = (
    "Build 10s with 2♥, 8♥, 4♣ and 6♦: building 10s gathers 8♥, 4♣, 6♦ and 10♦ for your 10♠, which later "
    "wins them about 7 times in 10; taking with 10♠ spends it on 3 cards and leaves 8♥ alone."
)


def the_table(tour):
    table = tour.table
    view = table.deal(house={"matching_courts": True})
    while not view["builds"]:
        view = table.post(view)
    table.open()
    table.hand.get_by_role("button").first.tap()
    tour.stop("a card chosen")
    tour.part("menu-button").click()
    tour.stop("the menu")
    tour.page.keyboard.press("Escape")
    for name in ["log", "rules", "fair-deal", "shortcuts", "settings"]:
        tour.stop_at_menu_item(name)
    tour.part("scoreboard").click()
    tour.stop_at_dialog("the score")
    tour.part("hint").click()
    tour.stop_at_dialog("the question before a hint")
    the_end(tour, view)


def a_refusal(tour):
    """The longest that is said beside the actions: why a card has no move at all."""
    table = tour.table
    view = table.deal(rules="twenty-one")
    while not (stuck := [card for card, choice in view["choices"].items() if choice["actions"] == []]):
        view = table.post(view)
    reason = tour.words(LONG_REFUSAL)
    view["choices"][stuck[0]]["why"]["trail"] = reason
    tour.page.route(f"**/api/matches/{table.match_id}", lambda route: route.fulfill(json=view))
    table.open()
    table.hand.get_by_role("button").nth(view["hand"].index(stuck[0])).tap()
    tour.stop_when(table.note.filter(has_text=reason), "a refusal")


def the_end(tour, view):
    tour.monkeypatch.setattr(
        "cassino.hosting.matches.fields.level_above", lambda each: each.match.over and "sharp"
    )
    while not view["over"]:
        view = tour.table.post(view)
    grade_all(tour.host)
    tour.table.open()
    tour.stop_at_dialog("the count", holding=".count")
    tour.stop_at_dialog("the result", holding=".final-points")
    tour.stop("a finished table")


def a_seating(tour, **settings):
    """The aids, the last deal with its full piles, the result and the count."""
    table = tour.table
    view = table.post_until_last_card(table.deal(**settings))
    table.open()
    tour.stop("the last card")
    the_end(tour, view)


def scopone(tour):
    """A hand of ten, and a count with its primiera."""
    table = tour.table
    view = table.post(table.deal(level="beginner", rules="scopone", house={"napola": True}))
    table.open()
    table.hand.get_by_role("button").first.tap()
    tour.stop("a large hand")
    while not view["over"]:
        view = table.post(view)
    table.open()
    tour.stop_at_dialog("the count of a primiera", holding=".prime-cards")


def the_tutor(tour):
    table = tour.table
    table.deal()
    blunder, _ = play_to_a_blunder(tour.host, table.match_id)
    table.open()
    tour.part("menu-button").click()
    tour.part("tutor-item").click()
    tour.press("Switch it on")
    expect(tour.part("tutor")).to_have_attribute("aria-pressed", "true", timeout=PATIENCE_MS)
    table.hand.get_by_role("button").nth(table.view()["hand"].index(blunder[:2])).tap()
    tour.part("trail").get_by_role("button").tap()
    tour.stop_at_dialog("the tutor's warning")
    hint = {"move": blunder, "why": tour.words(LONG_HINT)}
    tour.page.route("**/hint", lambda route: route.fulfill(json=hint))
    table.wait()
    tour.part("hint").click()
    tour.stop_when(table.note.filter(has_text=hint["why"]), "a long hint")


PAGES = [the_table]
VARIATIONS = {
    "a_refusal": a_refusal,
    "the_tutor": the_tutor,
    "scopone": scopone,
    "twenty-one": partial(a_seating, level="beginner", rules="twenty-one"),
    "three": partial(a_seating, seats=3, levels=["sharp", "beginner"], house=SHORT),
    "four": partial(a_seating, seats=4, house=SHORT | {"spade": True}),
    "pairs": partial(a_seating, seats=4, partners=True, house=SHORT | {"spade": True}),
}
