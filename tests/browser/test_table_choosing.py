"""Selecting cards: what is picked for the player, what is offered, and why the rest is not."""

import pytest
from playwright.sync_api import expect

from cassino.display.choices import choices
from cassino.game.cards import codes
from cassino.game.match import Match
from cassino.game.rules import Rules
from cassino.text import ENGLISH
from tests.browser.table_page import name_of


@pytest.fixture
def deal_with(table, seeds):
    """Opens the first deal in which `wanted` finds something, and returns what it found."""

    def deal(wanted):
        for number in range(5000):
            view = Match(Rules.named("classic"), seeds.numbered(number)).view(0)
            if found := wanted({"table": codes(view.table), "choices": choices(view, ENGLISH)}):
                seeds.choose(number)
                table.deal()
                table.open()
                return found
        pytest.fail("No deal has it")

    return deal


def a_sum_to_take(view):
    for card, choice in view["choices"].items():
        unlit = set(view["table"]) - set(choice["lit"]["loose"])
        if choice["best"] and len(choice["best"]["loose"]) > 1 and unlit:
            return card, choice["best"]["loose"], min(unlit)
    return None


def two_builds(view):
    for card, choice in view["choices"].items():
        builds = [action for action in choice["actions"] if action["kind"] == "build"]
        for loose in view["table"]:
            both = [action for action in builds if loose in action["moves"]]
            if len(both) == 2:
                return card, loose, both
    return None


def test_a_tap_selects_the_best_take_and_plays_nothing(table, deal_with):
    card, best, unlit = deal_with(a_sum_to_take)
    for label in ["Take", "Build", "Raise", "Trail"]:
        expect(table.action(label)).to_be_disabled()

    table.held(card).tap()
    expect(table.middle.get_by_role("button", pressed=True)).to_have_count(len(best))
    for target in best:
        expect(table.middle.get_by_role("button", name=name_of(target), pressed=True)).to_be_visible()
    expect(table.loose(unlit).locator(".card > svg")).not_to_have_css("opacity", "1")
    expect(table.action("Take")).to_be_enabled()
    expect(table.note).to_contain_text("Tip: tap your card again")
    assert table.view()["ply"] == 0


def test_closed_actions_say_why(table, deal_with):
    card, _, unlit = deal_with(a_sum_to_take)
    table.select(card, [unlit])
    path = f"{table.server}/api/matches/{table.match_id}/selection?card={card}&loose={unlit}"
    answer = table.page.request.get(path).json()
    why = answer["why"]
    expect(table.action("Take")).to_be_disabled()
    expect(table.note).to_contain_text(why[answer["meant"]])

    table.action("Raise").tap(force=True)
    expect(table.note).to_contain_text(why["raise"])
    expect(table.action("Build")).to_have_accessible_description(why["build"])


def test_half_a_sum_says_what_it_still_needs(table, deal_with):
    card, best, _ = deal_with(a_sum_to_take)
    values = table.view()["values"]
    part = min(best, key=lambda target: values[target[0]])
    table.select(card, [part])
    have, goal = values[part[0]], values[card[0]]
    expect(table.note).to_have_text(f"{have} so far: {goal - have} more makes {goal}.")


def test_a_selection_that_makes_two_builds_offers_both(table, deal_with):
    card, loose, both = deal_with(two_builds)
    table.select(card, [loose])
    expect(table.action("Build")).to_have_text([action["label"] for action in both])

    table.action(both[1]["label"]).tap()
    table.wait()
    assert table.view()["events"][1]["move"] == both[1]["moves"][loose]


def test_on_a_crowded_table_the_server_is_asked_what_is_open(table, deal_with):
    card, best, _ = deal_with(a_sum_to_take)
    view = table.view()
    view["choices"][card]["actions"] = None
    table.page.route(f"**/api/matches/{table.match_id}", lambda route: route.fulfill(json=view))
    table.open()
    table.held(card).tap()
    table.action("Take").tap()
    table.wait()
    assert table.view()["events"][1]["loose"] == best


def test_courts_show_a_value_only_when_they_have_one(table, seeds):
    for royal in (True, False):
        seeds.choose(1)
        view = table.deal(house={"royal": royal})
        table.open()
        values = [str(11 + "JQK".index(card[0])) for card in view["hand"] + view["table"] if card[0] in "JQK"]
        assert values
        assert sorted(table.page.locator(".piece .court-value").all_text_contents()) == sorted(values * royal)


def test_a_build_of_several_sets_is_not_told_as_one_sum(page, live_server):
    page.goto(f"{live_server}/rules")
    told = page.evaluate("""async () => {
      const { describe } = await import("/static/js/table/model/running-sum.js");
      const offers = [{ action: { kind: "build", result: { total: 7 } } }];
      const choices = { "4D": { takes_as: [4] } };
      const selection = { card: "4D", loose: ["3C", "7D"], builds: [] };
      return describe({ values: { 3: 3, 4: 4, 7: 7 }, choices }, selection, offers);
    }""")
    assert told == "Your 4♦ with 3♣ 7♦ in sets of 7"
