import re

import pytest
from playwright.sync_api import expect

from cassino.coach.puzzles.finder import find_puzzle
from cassino.coach.puzzles.solving import Solving
from tests.browser.test_lessons import OVERFLOWING, play, press, words

pytestmark = pytest.mark.usefixtures("thought")

WORDIEST = "That only draws 6–6, after Computer takes A♠ + 2♠ + 7♣, 4♦ + 6♥ and the build of 10 with 10♠."


def test_a_puzzle_is_missed_shown_and_played_to_the_count(table, page):
    solving = Solving(find_puzzle("4"))
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto(f"{table.server}/puzzles/4")
    table.wait()
    expect(words(page)).to_contain_text("Find the one move that wins the round.")
    expect(page.get_by_role("img", name=re.compile("^Computer: "))).to_be_visible()
    pile = solving.playout.round.view(0).piles[0]
    expect(page.get_by_role("row", name="You").get_by_role("cell").nth(1)).to_have_text(str(len(pile.cards)))
    play(table, "6D trail")
    expect(words(page)).to_contain_text(re.compile(r"That (loses|only draws) \d+–\d+, after Computer"))
    expect(page.get_by_role("row", name="Failed")).to_be_visible()
    while not solving.finished:
        move, told = solving.answer()
        press(page, "Show me")
        expect(words(page)).to_have_text(str(told))
        table.action(f"Build {move.total}" if move.kind == "build" else move.kind.capitalize()).tap()
        solving.play(move)
        if solving.finished:
            press(page, "Continue")
        expect(words(page)).to_have_text(str(solving.words(failed=True)))
        assert page.evaluate(OVERFLOWING) == []
    page.get_by_role("link", name="Next puzzle").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Puzzle 5")


def test_a_solved_puzzle_begins_a_streak_and_a_chosen_grade_is_kept(table, page):
    held = []
    page.route("**/api/puzzles/4?rules=classic&moves=", lambda route: held.append(route))
    with page.expect_request("**/api/puzzles/4?rules=classic&moves="):
        page.goto(f"{table.server}/puzzles/4")
    expect(words(page)).to_have_text("Setting the puzzle…")
    page.unroute_all()
    table.wait()
    solving = Solving(find_puzzle("4"))
    while not solving.finished:
        expect(words(page)).to_have_text(str(solving.words()))
        move, _ = solving.answer()
        play(table, str(move))
        solving.play(move)
    press(page, "Continue")
    page.get_by_role("button", name="Streak 1").tap()
    table.dialog.get_by_role("link", name="Hard").tap()
    page.wait_for_url("**/puzzles/7")
    table.wait()
    expect(page.get_by_role("button", name="Hard Streak 1")).to_be_visible()
    expect(page.get_by_role("link", name="Next puzzle")).to_have_attribute("href", re.compile("grade=hard$"))


def test_a_long_sentence_fits_the_slip(table, page):
    page.goto(f"{table.server}/puzzles/4")
    expect(words(page)).to_contain_text("Find the one move that wins the round.")
    for width, height in [(320, 568), (390, 844), (844, 390)]:
        page.set_viewport_size({"width": width, "height": height})
        spill = page.evaluate(
            """async sentence => {
                const { writeSlip } = await import("/static/js/pages/lessons/slip.js");
                writeSlip(document.querySelector(".game"), sentence, "wrong");
                const box = name => document.querySelector(name).getBoundingClientRect();
                return box(".lesson-words").bottom - box(".puzzle-standing").top;
            }""",
            WORDIEST,
        )
        assert spill <= 1, width
        assert page.evaluate(OVERFLOWING) == []


@pytest.mark.parametrize(
    ("path", "move", "said"),
    [("puzzles/4", "AS build 8 with 2S 5S", "That’s the move!"), ("learn#sums", "9H trail", "wins nothing")],
)
def test_a_move_outlasts_a_lost_connection(table, page, context, path, move, said):
    page.goto(f"{table.server}/{path}")
    expect(table.held(move[:2])).to_be_enabled()
    context.set_offline(True)
    play(table, move)
    expect(table.notice).to_have_text("Reconnecting…")
    context.set_offline(False)
    expect(words(page)).to_contain_text(said)
    expect(page.locator(".notice")).to_be_empty()
