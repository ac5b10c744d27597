"""A tap does one thing, and shows that it is doing it."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_lessons import do_as_told
from tests.lessons import LESSONS

# In real time, but slowed, so that a busy machine can't stretch a double tap into two.
SLOWLY = """() => {
  window.inRealTime = true;
  const play = Animation.prototype.play;
  Animation.prototype.play = function () {
    this.playbackRate /= 10;
    play.call(this);
  };
}"""
NOTE_PRESSES = """() => {
  window.pressed = [];
  document.addEventListener("click", ({ target }) => pressed.push(target.closest("button, a")?.textContent));
}"""


def middle_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("by", ["finger", "mouse"])
def test_a_double_tap_on_next_moves_on_one_lesson_and_spares_the_other_buttons(page, table, by):
    tap = page.touchscreen.tap if by == "finger" else page.mouse.click
    page.goto(f"{table.server}/learn#sums")
    do_as_told(table, LESSONS["sums"].steps[0].hint)
    place, other = middle_of(table.action("Next")), middle_of(table.action("Lessons"))
    page.evaluate(SLOWLY)
    for point in (place, place, other):
        tap(*point)
    expect(table.dialog).to_be_visible()
    assert page.url.endswith("#sets")


@pytest.mark.parametrize(("label", "reached"), [("Skip", "#building"), ("Back", "#sets")])
def test_a_double_tap_on_skip_or_back_turns_one_lesson(page, table, label, reached):
    page.goto(f"{table.server}/learn#trailing")
    table.wait()
    place = middle_of(table.action(label))
    page.evaluate(SLOWLY)
    for _ in range(2):
        page.touchscreen.tap(*place)
    assert page.url.endswith(reached)


def test_a_button_that_stays_as_it_was_takes_every_tap(page, table):
    page.goto(f"{table.server}/puzzles/4")
    table.wait()
    place = middle_of(table.action("Show me"))
    page.evaluate(SLOWLY)
    page.evaluate(NOTE_PRESSES)
    for _ in range(3):
        page.touchscreen.tap(*place)
    assert page.evaluate("pressed") == ["Show me"] * 3


def test_a_second_tap_or_enter_after_the_count_presses_nothing(page, table):
    view = table.post_until_last_card(table.deal())
    table.open()
    table.tap_boldest(view)
    table.action("Continue").wait_for()
    table.action("Continue").tap(trial=True)
    page.evaluate(SLOWLY)
    page.evaluate(NOTE_PRESSES)
    page.touchscreen.tap(*middle_of(table.action("Continue")))
    page.touchscreen.tap(*middle_of(table.dialog.get_by_role("button", name="Rematch")))
    page.keyboard.press("Enter")
    assert page.evaluate("pressed.filter(Boolean)") == ["Continue"]


def test_a_deal_that_hangs_shows_it_and_a_server_that_is_back_is_said_to_be(page, table):
    held = []
    page.route("**/api/matches", lambda route: held.append(route))
    page.goto(f"{table.server}/friends")
    button = table.action("Make the table")
    button.tap()
    expect(button).to_have_attribute("aria-busy", "true")
    assert button.evaluate("node => getComputedStyle(node, '::after').content") != "none"
    button.tap()
    assert len(held) == 1

    held[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("can't be reached")
    expect(button).not_to_have_attribute("aria-busy", "true")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_role("alert")).to_contain_text("answering again")
