"""The quick ways to play, none of which guesses."""

import json

import pytest
from playwright.sync_api import expect

from cassino.display.choices import choices
from cassino.text import ENGLISH
from tests.browser.table_page import own_moves
from tests.browser.test_table_choosing import a_sum_to_take, deal_with  # noqa: F401
from tests.browser.test_table_taps import SLOWLY, middle_of
from tests.playing import build, position

FELT = None
THEIR_SIX = build(6, "2H 4H", 1)
# The first card of the hand is dropped on the target: (hand, table, builds, target, move, selected).
DROPS = [
    ("8S KD", "3C 5C 8H", [], "3C", "8S take 3C 5C 8H", "3C 5C 8H"),
    ("6S KD", "9C", [THEIR_SIX], 6, "6S take [6]", "6"),
    ("3S 8D", "5C", [], "5C", "3S build 8 with 5C", "5C"),
    ("3S 9D", "KC", [THEIR_SIX], 6, "3S raise 6 to 9", "6"),
    ("3S 8D", "5C", [], FELT, "3S trail", ""),
    ("5S TD", "5C", [], "5C", None, "5C"),
    ("8S 8D", "3C 5C", [], "5C", None, "3C 5C"),
    ("3S 8D", "3C 5C", [], "5C", None, "5C"),
    ("JD 8D", "JC JS", [], "JC", None, "JC"),
    ("8S KD", "3C 5C", [], FELT, None, "3C 5C"),
    ("3S 9D", "5C", [], "5C", None, "5C"),
    ("KS 6D", "5C", [build(6, "2H 4H", 0)], FELT, None, ""),
]
SCOPA_DROPS = [
    ("7S KD", "7C 7D 3H", [], "7C", "7S take 7C", "7C"),
    ("7S KD", "3C 4D 4H", [], "4H", "7S take 3C 4H", "3C 4H"),
    ("7S KD", "3C 4D 4H", [], "3C", None, "3C 4D"),
    ("7S KD", "3C 4D 7H", [], "3C", None, "3C"),
    ("7S KD", "7H", [], FELT, None, "7H"),
    ("7S KD", "6H", [], FELT, "7S trail", ""),
]
MEANINGS = """async (drops) => {
  const { meaningOfDrop } = await import("/static/js/table/model/meanings.js");
  return drops.map(([view, card, target]) => {
    const { offer, selection } = meaningOfDrop(view, { card, loose: [], builds: [] }, target);
    return [offer?.move ?? null, [...selection.loose, ...selection.builds].sort().join(" ")];
  });
}"""


def test_a_drop_plays_only_what_can_mean_nothing_else(page, live_server):
    def asked(rules, hand, loose, builds, target):
        seen = position(hand, loose, *builds, rules=rules)
        view = {"table": list(map(str, seen.table)), "choices": choices(seen, ENGLISH)}
        return [view | {"must_take": seen.rules.must_take}, hand[:2], target]

    page.goto(f"{live_server}/rules")
    for rules, drops in [("classic", DROPS), ("scopa", SCOPA_DROPS)]:
        meanings = page.evaluate(MEANINGS, [asked(rules, *drop[:4]) for drop in drops])
        assert meanings == [list(drop[4:]) for drop in drops]


def drag_by_finger(page, start, end):
    touch = page.context.new_cdp_session(page)
    for kind, points in [("Start", [start]), ("Move", [end]), ("End", [])]:
        fingers = [{"x": x, "y": y} for x, y in points]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})


def bare_felt(table):
    return table.middle.evaluate("""async (table) => {
      const { targetAt } = await import("/static/js/table/input/drag.js");
      const { left, top, width, height } = table.getBoundingClientRect();
      const row = (y) => [0.5, 0.03, 0.97].map((x) => [left + x * width, top + y * height]);
      const points = [0.03, 0.5].flatMap(row);
      return points.find(([x, y]) => targetAt(table, { x, y }) === null);
    }""")


def test_the_lessons_quick_ways_work_and_a_drag_can_be_given_up(table, page):
    page.goto(f"{table.server}/learn#pairs")
    table.wait_for_gestures()
    table.held("7H").hover()
    page.mouse.down()
    table.loose("7C").hover()
    expect(page.locator(".drop-label")).to_have_text("Take")
    page.keyboard.press("Escape")
    page.mouse.up()
    expect(page.locator(".aloft, .piece[aria-pressed=true]")).to_have_count(0)

    table.held("7H").hover()
    page.mouse.down()
    page.mouse.move(*bare_felt(table))
    page.mouse.up()
    expect(table.note).to_contain_text("That would pass up a take with your 7♥.")
    table.action("Take").tap()
    expect(table.loose("3D")).to_be_enabled()
    drag_by_finger(page, middle_of(table.held("KS")), middle_of(table.loose("KD")))
    expect(page.locator(".lesson")).to_have_attribute("data-tone", "done")

    page.goto(f"{table.server}/learn#multiple-builds")
    table.held("5H").tap()
    table.tap_again("5H")
    expect(table.note).to_contain_text("That could be more than one move.")
    page.touchscreen.tap(*bare_felt(table))
    expect(page.get_by_role("button", pressed=True)).to_have_count(0)

    page.goto(f"{table.server}/learn#trailing")
    expect(table.held("4D")).to_be_enabled()
    drag_by_finger(page, middle_of(table.held("4D")), bare_felt(table))
    expect(table.loose("4D")).to_be_visible()


def test_a_failed_build_is_explained_as_one_whichever_card_was_tapped_first(table, page):
    page.goto(f"{table.server}/learn#sums")
    table.loose("2C").tap()
    table.loose("4D").tap()
    table.held("9H").tap()
    expect(table.note).to_have_text("2 + 4 makes 6, not 9.")
    page.goto(f"{table.server}/learn#trailing")
    table.loose("7D").tap()
    table.held("4D").tap()
    expect(table.note).to_have_text("A build can't be 11: totals go from 1 to 10.")
    expect(page.locator(".prompt")).to_have_text("Your 4♦ + 7 = 11")


def only_a_sum_to_take(view):
    found = a_sum_to_take(view)
    return found and len(view["choices"][found[0]]["actions"]) == 2 and found


def test_a_second_tap_takes_but_a_double_tap_or_a_key_does_not(table, page, deal_with):  # noqa: F811
    card, best, _ = deal_with(only_a_sum_to_take)
    table.wait_for_gestures()
    for _ in range(2):
        table.held(card).press("Enter")
    expect(table.held(card)).to_have_attribute("aria-pressed", "false")

    page.evaluate(SLOWLY)
    place = middle_of(table.held(card))
    for _ in range(2):
        page.touchscreen.tap(*place)
    expect(table.held(card)).to_be_enabled()
    expect(table.held(card)).to_have_attribute("aria-pressed", "true")
    expect(table.note).to_contain_text("Tip: tap your card again")

    table.open()
    table.wait_for_gestures()
    table.held(card).tap()
    expect(table.note).to_have_text("Press Take to play it.")
    table.tap_again(card)
    table.wait()
    assert table.view()["events"][1]["loose"] == best


def test_the_tutor_stops_a_dragged_blunder_and_the_card_goes_back(table, page, deal_with):  # noqa: F811
    card, best, _ = deal_with(only_a_sum_to_take)
    page.evaluate("id => (localStorage['cassino.settings.v1'] = JSON.stringify({tutor: id}))", table.match_id)
    blunder = {"loss": 3, "throws_match": False, "why": "It leaves a sweep."}
    page.route("**/tutor", lambda route: route.fulfill(json={"blunder": blunder}))
    table.open()
    table.wait_for_gestures()
    drag_by_finger(page, middle_of(table.held(card)), middle_of(table.loose(best[0])))
    table.action("Think again").tap()
    expect(table.note).to_have_text(blunder["why"])
    expect(page.locator(".aloft, .is-lifted")).to_have_count(0)
    assert table.view()["ply"] == 0


def test_what_the_computer_took_lingers_while_the_hand_is_open(table, page, seeds):
    seeds.choose(1)
    view = table.deal()
    while view["events"][-1].get("kind") != "take":
        view = table.post(view)
    take = view["events"][-1]
    table.open()
    table.expect_to_show(view)
    lingering = page.locator('[data-part="linger-1"] .card:visible')
    shown = lingering.evaluate_all("cards => cards.map(({ dataset }) => dataset.rank + dataset.suit)")
    assert shown == [take["card"], *(card for cards in take["sets"] for card in cards)]


def is_forced(view):
    actions = [action for choice in view["choices"].values() for action in choice["actions"]]
    return len(view["hand"]) == 1 and sum(len(action["moves"]) for action in actions) == 1


@pytest.mark.parametrize("setting", ["on", "off"])
def test_a_forced_last_card_is_played_if_that_is_wanted_but_not_after_an_undo(table, page, seeds, setting):
    page.add_init_script(f"localStorage['cassino.settings.v1'] = '{json.dumps({'last-card': setting})}'")
    seeds.choose(1)
    view = table.deal()
    while not is_forced(after := table.post(view)):
        view = after
    undo = f"{table.server}/api/matches/{table.match_id}/undo"
    page.request.post(undo, data={"ply": after["ply"]})
    table.open()
    table.tap_boldest(view)
    if setting == "on":
        expect(table.hand.get_by_role("button", disabled=False)).to_have_count(4)
        table.action("Undo").tap()
        expect(table.note).to_contain_text("Your move is undone.")
    table.wait()
    table.expect_to_show(after)
    assert own_moves(table.view()) == own_moves(after)
