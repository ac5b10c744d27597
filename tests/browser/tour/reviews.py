"""Reviews and second tries."""

from functools import partial

from playwright.sync_api import expect

from cassino.game.record import write_record
from cassino.game.rules import Rules
from tests.browser.table_page import PATIENCE_MS
from tests.browser.tour.guide import SHORT, WIDEST_NAME
from tests.playing import finished_match
from tests.web.playing import finish, start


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
    tour.find("link", "Go to this move").click()
    tour.table.wait()
    tour.stop_when(tour.page.locator(".other-hands .pile").first, "a review's table")
    tour.part("best").click()
    tour.stop("the best moves")
    tour.part("show-me").click()
    tour.stop_when(tour.page.locator(".hauls"), "a line played out")
    tour.part("line-done").click()


def a_second_try(tour):
    view = finish(tour.client, start(tour.client, house=SHORT))
    tour.become_the_client()
    tour.go(f"/match/{view['id']}/review")
    tour.find("link", "Go to this move").click(timeout=2 * PATIENCE_MS)
    tour.part("retry").click()
    expect(tour.page.locator(".guide-text")).to_be_visible(timeout=PATIENCE_MS)
    tour.table.wait()
    tour.stop("a second try")
    tour.table.hand.get_by_role("button").first.tap()
    tour.page.locator(".action:enabled").last.tap()
    tour.stop_when(tour.page.locator(".second-verdict .cost-line"), "a second try's verdict")


def all_hands_reviewed(tour, seats):
    a_review(tour, seats)
    tour.part("face-up").click()
    tour.stop_when(tour.page.locator(".other-hands.is-face-up"), "hands face up")
    tour.page.keyboard.press("End")
    tour.stop_when(tour.page.locator(".final"), "a review's end")


PAGES = [a_review]
VARIATIONS = {"a_second_try": a_second_try, "four_reviewed": partial(all_hands_reviewed, seats=4)}
