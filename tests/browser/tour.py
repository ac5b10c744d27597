"""A walk through every page, dialog and seating, which stops at each for a check to look at it.

@pytest.mark.parametrize("leg", LEGS)
def test_something(tour, leg):
    tour.take(leg, look=lambda place: ...)
"""

from dataclasses import dataclass
from functools import partial

from playwright.sync_api import expect

from cassino.game.record import write_record
from cassino.game.rules import Rules
from cassino.hosting.people.ladder import Ladder
from cassino.store.leaderboards import add_score
from tests.browser.table_page import PATIENCE_MS, TablePage
from tests.playing import finished_match
from tests.web.erring import with_mistakes
from tests.web.grading import grade_all
from tests.web.playing import finish, look, offered_moves, send, start
from tests.web.reviewing import play_to_a_blunder

SMALLEST_PHONE = {"width": 320, "height": 568}
WIDEST_NAME = "W" * 24
LONG_REFUSAL = "You are building 10, so you must keep a 10 until you take that build."
LONG_HINT = (
    "Build 10s with 2♥, 8♥, 4♣ and 6♦: building 10s gathers 8♥, 4♣, 6♦ and 10♦ for your 10♠, which later "
    "wins them about 7 times in 10; taking with 10♠ spends it on 3 cards and leaves 8♥ alone."
)


@dataclass
class Tour:
    table: TablePage
    client: object
    host: object
    clock: object
    monkeypatch: object

    def take(self, leg, look, words=str):
        """`look` gets the name of each place. `words` puts English into the language of the pages."""
        self.page, self.words, self._look = self.table.page, words, look
        self.page.set_viewport_size(SMALLEST_PHONE)
        self.table.hand = self.find("group", "Your hand")
        leg(self)

    def stop(self, place):
        self._look(place)

    def go(self, path):
        self.page.goto(self.table.server + path)

    def visit(self, *paths):
        for path in paths:
            self.go(path)
            self.stop(path)

    def find(self, role, name):
        return self.page.get_by_role(role, name=self.words(name)).first

    def field(self, label):
        return self.page.get_by_label(self.words(label))

    def part(self, name):
        return self.page.locator(f'[data-part="{name}"]')

    def press(self, name):
        self.find("button", name).click()

    def stop_when(self, locator, place):
        expect(locator).to_be_visible(timeout=PATIENCE_MS)
        self.stop(place)

    def stop_at_dialog(self, place, holding="h2, h3"):
        self.stop_when(self.table.dialog.locator(holding).first, place)
        self.page.keyboard.press("Escape")

    def stop_at_menu_item(self, name):
        self.part("menu-button").click()
        self.part(name).click()
        self.stop_at_dialog(name)


def a_newcomer(tour):
    tour.visit("/offline", "/nowhere", "/leaderboard", "/archive", "/me", "/")
    tour.press("Settings")
    tour.stop_at_dialog("settings")


def a_regular(tour):
    page, client, host = tour.page, tour.client, tour.host
    tour.monkeypatch.setattr("cassino.hosting.daily.leaderboard.LEADERS_SHOWN", 2)
    client.put("/api/me", json={"name": WIDEST_NAME})
    played = finish(client, start(client, level="easy"))
    finish(client, start(client, level="easy", rules="twenty-one"))
    grade_all(host)
    unfinished = [start(client, level="easy", rules=rules) for rules in ("classic", "twenty-one")]
    people = [
        host.people.holder(next(iter(client.cookies.values()))),
        host.people.welcome()[0],
        host.people.welcome()[0],
    ]
    with host.database.writing() as connection:
        for place, player in enumerate(people):
            add_score(connection, player, host.daily.today(), 200 * place)
    tour.clock.advance(days=2)

    tour.table.deal()
    tour.go(client.post("/api/me/link").json()["path"])
    tour.field("Leave that player behind").check()
    tour.stop("a device link")
    tour.press("Continue on this device")
    tour.page.wait_for_url("**/me")
    tour.press("Make a private link")
    tour.stop_when(tour.field("Open this on your other device"), "/me")
    tour.press("Delete my data")
    tour.stop_at_dialog("deleting")

    tour.monkeypatch.setattr("cassino.web.site.pages.ladder_of", lambda *_: Ladder(frozenset({"casual"})))
    tour.visit("/", "/unfinished", "/rules", "/archive")
    tour.visit(f"/match/{unfinished[0]['id']}/verify", "/leaderboard?days=7")
    expect(page.get_by_role("row").last).to_contain_text(WIDEST_NAME)
    tour.go(f"/match/{played['id']}/verify")
    tour.stop_when(tour.find("heading", "The deals match"), "verified")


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
        "cassino.web.matches.views.level_above", lambda each: each.match.over and "sharp"
    )
    while not view["over"]:
        view = tour.table.post(view)
    grade_all(tour.host)
    tour.table.open()
    tour.stop_at_dialog("the count", holding=".count")
    tour.stop_at_dialog("the result", holding=".final-points")
    tour.stop("a finished table")


def the_lessons(tour):
    tour.go("/learn#guarding")
    expect(tour.part("unseen")).to_be_visible(timeout=PATIENCE_MS)
    tour.stop_when(tour.page.locator(".lesson-words:not(:empty)"), "a strategy lesson")
    tour.go("/learn")
    tour.table.wait()
    tour.stop("a lesson")
    tour.part("lesson-list").click()
    tour.stop_at_dialog("the list of lessons")


def a_puzzle(tour):
    tour.go("/puzzles/4")
    tour.table.wait()
    tour.stop_when(tour.page.locator(".puzzle-stakes"), "a puzzle")
    tour.part("puzzle-choose").click()
    tour.stop_at_dialog("the record in puzzles")


def a_mistake(tour):
    with_mistakes(tour.client, tour.host, 2)
    tour.page.context.add_cookies(
        [
            {"name": name, "value": value, "url": tour.table.server}
            for name, value in tour.client.cookies.items()
        ]
    )
    tour.visit("/mistakes")
    tour.find("link", "Practise now").click()
    tour.stop_when(tour.part("unseen"), "a mistake")
    tour.press("Show me")
    tour.stop_when(tour.part("returns"), "a mistake's answer")


def friends(tour):
    tour.go("/friends")
    tour.find("radio", "Four, in pairs").check()
    tour.page.locator("#house-rules summary").click()
    tour.stop("setting up")
    tour.client.put("/api/me", json={"name": WIDEST_NAME})
    invited = start(tour.client, mode="friends", seats=4, partners=True)
    tour.go(f"/join/{invited['id']}")
    tour.stop_when(tour.page.get_by_text(WIDEST_NAME, exact=True), "invited")
    tour.press("Sit down")
    tour.stop_when(tour.field("Send this link"), "seated")
    tour.table.deal(mode="local")
    tour.table.open()
    tour.stop_when(tour.table.dialog, "the curtain")


def a_review(tour, seats=2):
    page = tour.page
    tour.go("/review")
    random_moves = finished_match(Rules.named(target=None, seats=seats), 1)
    tour.field("The record").fill(write_record(random_moves, {"Player1": WIDEST_NAME}))
    tour.press("Read the record")
    seat = tour.find("group", "Whose moves").get_by_role("button").first
    tour.stop_when(seat, "choosing a seat")
    with tour.monkeypatch.context() as held_up:
        held_up.setattr("cassino.hosting.reviews.reviewer.Reviewer.wake", lambda _reviewer: None)
        seat.click()
        tour.stop_when(page.get_by_text(tour.words("Waiting for the coach")), "waiting for a review")
    expect(tour.find("heading", "Turning points")).to_be_visible(timeout=2 * PATIENCE_MS)
    page.wait_for_load_state()
    tour.press("Share")
    tour.stop_when(tour.field("Anyone with this link"), "a summary")
    tour.find("link", "See it on the table").click()
    tour.table.wait()
    tour.stop_when(tour.page.locator(".other-sides .pile").first, "a review's table")
    tour.part("best").click()
    tour.stop("the best moves")
    tour.part("show-me").click()
    tour.stop_when(tour.page.locator(".hauls"), "a line played out")
    tour.part("line-done").click()


def analysing(tour):
    position = "?hand=AH2S8S&table=3H5CKD&build=6C4D.them&their_hand=TC&house=royal"
    tour.go(f"/analysis{position}")
    expect(tour.part("assumed")).not_to_be_empty(timeout=PATIENCE_MS)
    tour.page.get_by_role(
        "contentinfo"
    ).scroll_into_view_if_needed()  # Higher up, the pack lies over the page.
    tour.stop("setting up a position")
    tour.go(f"/analysis/table{position}&moves=2S trail")
    tour.stop_when(tour.page.locator(".advice-move").first, "the best moves")
    tour.go("/analysis/game")
    tour.stop_when(tour.part("begin"), "a game with real cards")
    tour.part("begin").click()
    expect(tour.table.dialog).to_be_hidden(timeout=PATIENCE_MS)
    tour.stop("the pack")


def among_friends(tour):
    """A later round of a match with a friend, whose menu is the longest."""
    table, client = tour.table, tour.client
    client.put("/api/me", json={"name": WIDEST_NAME})
    view = table.deal(mode="friends")
    client.post(f"/api/matches/{view['id']}/join", json={})
    while (view := table.view())["round"] == 1:
        if view["turn"] == view["seat"]:
            table.post(view)
        else:
            theirs = look(client, view).json()
            send(client, theirs, offered_moves(theirs)[0])
    table.open()
    tour.stop("among friends")
    tour.part("menu-button").click()
    tour.press("Leave")
    tour.stop_at_dialog("leaving")


def a_seating(tour, **settings):
    """The aids, the last deal with its full piles, the result and the count."""
    table = tour.table
    view = table.post_until_last_card(table.deal(**settings))
    table.open()
    tour.stop("the last card")
    the_end(tour, view)


def a_second_try(tour):
    view = finish(tour.client, start(tour.client, house=SHORT))
    cookies = [
        {"name": name, "value": value, "url": tour.table.server}
        for name, value in tour.client.cookies.items()
    ]
    tour.page.context.add_cookies(cookies)
    tour.go(f"/match/{view['id']}/review")
    tour.find("link", "See it on the table").click(timeout=2 * PATIENCE_MS)
    tour.part("retry").click()
    expect(tour.page.locator(".guide-text")).to_be_visible(timeout=PATIENCE_MS)
    tour.table.wait()
    tour.stop("a second try")
    tour.table.hand.get_by_role("button").first.tap()
    tour.page.locator(".action:enabled").last.tap()
    tour.stop_when(tour.page.locator(".second-verdict .cost-line"), "a second try's verdict")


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


def all_hands_reviewed(tour, seats):
    a_review(tour, seats)
    tour.part("face-up").click()
    tour.stop_when(tour.page.locator(".other-hands.is-face-up"), "hands face up")
    tour.page.keyboard.press("End")
    tour.stop_when(tour.page.locator(".final"), "a review's end")


PAGES = {
    leg.__name__: leg
    for leg in [
        a_newcomer,
        a_regular,
        the_table,
        the_lessons,
        a_puzzle,
        a_mistake,
        friends,
        a_review,
        analysing,
    ]
}
SHORT = {"target": None}
VARIATIONS = {
    "a_refusal": a_refusal,
    "among_friends": among_friends,
    "a_second_try": a_second_try,
    "the_tutor": the_tutor,
    "twenty-one": partial(a_seating, level="beginner", rules="twenty-one"),
    "three": partial(a_seating, seats=3, levels=["sharp", "beginner"], house=SHORT),
    "four": partial(a_seating, seats=4, house=SHORT | {"spade": True}),
    "pairs": partial(a_seating, seats=4, partners=True, house=SHORT | {"spade": True}),
    "four_reviewed": partial(all_hands_reviewed, seats=4),
}
LEGS = PAGES | VARIATIONS
