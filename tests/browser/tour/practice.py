"""Lessons, puzzles, mistakes and the analysis board."""

from playwright.sync_api import expect

from tests.browser.table_page import PATIENCE_MS
from tests.web.erring import with_mistakes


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
    tour.go("/scopa/puzzles/2")
    tour.table.wait()
    tour.stop_when(tour.page.locator(".puzzle-prime").first, "a puzzle with a primiera")


def a_mistake(tour):
    with_mistakes(tour.client, tour.host, 2)
    tour.become_the_client()
    tour.visit("/mistakes")
    tour.find("link", "Practise now").click()
    tour.stop_when(tour.part("unseen"), "a mistake")
    tour.press("Show me")
    tour.stop_when(tour.part("returns"), "a mistake's answer")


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


PAGES = [the_lessons, a_puzzle, a_mistake, analysing]
