"""Whole matches, and what happens between their moves."""

import pytest
from playwright.sync_api import expect

from tests.browser.table_page import TablePage, own_moves


def last_reply(view):
    return [event["text"] for event in view["events"] if event["type"] == "move" and event["seat"] == 1][-1]


# The first seeds with which the boldest moves include a raise.
@pytest.mark.parametrize(("rules", "seed"), [("classic", 3), ("twenty-one", 2)])
def test_a_whole_match_is_played_by_tapping(table, seeds, rules, seed):
    seeds.choose(seed)
    view = table.deal(rules=rules)
    table.open()
    played = []
    while not view["over"]:
        played.append(table.tap_boldest(view))
        table.wait()
        view = table.view()
        expect(table.news).to_have_text(last_reply(view))

    assert [move for _, move in played] == own_moves(view)
    assert {"take", "build", "raise"} <= {kind for kind, _ in played}
    for line in view["events"][-1]["lines"]:
        expect(table.dialog.get_by_role("rowheader", name=line["label"], exact=True)).to_be_visible()
    table.action("Continue").tap()
    expect(table.dialog.get_by_role("row", name="Your score")).to_contain_text(str(view["score"]))
    expect(table.dialog).to_contain_text("10 for each point below 21")

    table.action("Close").tap()
    expect(table.action("Trail")).to_have_count(0)
    table.action("Rematch").tap()
    table.page.wait_for_url(lambda url: view["id"] not in url)
    table.match_id = table.page.url.rsplit("/", 1)[1]
    rematch = table.view()
    assert (rematch["rules"], rematch["level"], rematch["ply"]) == (rules, "easy", 0)
    table.expect_to_show(rematch)


def test_the_count_comes_between_rounds_and_survives_a_reload(table):
    view = table.post_until_last_card(table.deal(level="medium"))
    table.open()
    expect(table.page.get_by_text("“Last”", exact=True)).to_be_visible()
    table.tap_boldest(view)
    table.wait()
    expect(table.dialog).to_contain_text("The count: round 1")
    count = next(event for event in table.view()["events"] if event["type"] == "count")
    assert count["leftovers"]["cards"]
    for name, cards in zip(["You", "Heron"], count["lines"][0]["counts"], strict=True):
        expect(table.page.get_by_role("region", name=name)).to_contain_text(f"{cards} cards")
    table.action("Continue").tap()
    expect(table.page.get_by_text("Round 2", exact=True)).to_be_visible()
    table.expect_to_show(table.view())

    table.open()
    table.from_menu("Last count")
    expect(table.dialog).to_contain_text("The count: round 1")


def test_cards_keep_their_places_through_moves_and_a_reload(table):
    view = table.deal()
    table.open()
    stayed = 0
    for _ in range(3):
        before = table.places()
        table.tap_boldest(view)
        table.wait()
        view, after = table.view(), table.places()
        assert all(after[name] == before[name] for name in before.keys() & after.keys())
        stayed += len(before.keys() & after.keys())
    assert stayed

    table.open()
    table.expect_to_show(view)
    assert table.places() == after


def test_a_stale_tab_catches_up_without_playing(table, context):
    first = table.deal()
    table.open()
    other = TablePage(context.new_page(), table.server, table.match_id)
    other.open()
    for card, tab in zip(first["hand"], [other, table], strict=False):
        tab.select(card)
        tab.action("Trail").tap()
        tab.wait()

    view = table.view()
    assert own_moves(view) == [f"{first['hand'][0]} trail"]
    table.expect_to_show(view)
    expect(table.note).to_contain_text("another tab, so that move wasn’t played")


def test_the_log_and_the_rules_open_over_the_table(table):
    view = table.post(table.post(table.deal()))
    table.open()
    table.from_menu("Log")
    expect(table.dialog.get_by_role("listitem")).to_contain_text([event["text"] for event in view["events"]])
    table.action("Close").tap()
    table.from_menu("Rules")
    expect(table.dialog.get_by_role("link", name="Full rules")).to_have_attribute("target", "_blank")
    table.action("Back").tap()
    table.expect_to_show(view)


def test_a_casino_and_a_sweep_have_their_moments_even_with_reduced_motion(table):
    view = table.deal()
    table.open()
    table.play_in_real_time()
    answer = table.post(view)
    answer["events"][1] |= {"kind": "take", "sets": [["TD"]], "sweep": True}
    answer["nicknames"]["TD"] = "big casino"
    table.page.route("**/moves", lambda route: route.fulfill(json=answer))
    table.tap_boldest(view)
    banners = table.page.locator(".banner").evaluate(
        """banner => new Promise((resolve) => {
            const seen = new Set();
            const look = () => {
                if (banner.textContent) seen.add(banner.querySelector("strong").innerText);
                if (seen.has("Sweep!")) resolve([...seen]);
                else setTimeout(look, 20);
            };
            look();
            setTimeout(() => resolve([...seen]), 10_000);
        })"""
    )
    assert banners == ["Big casino!", "Sweep!"]


def test_the_hand_is_closed_while_moves_are_shown_and_a_tap_skips_them(table):
    view = table.deal()
    table.open()
    table.play_in_real_time()
    table.page.emulate_media(reduced_motion="no-preference")
    animations = table.page.context.new_cdp_session(table.page)
    animations.send("Animation.setPlaybackRate", {"playbackRate": 0.001})
    table.held(view["hand"][0]).dispatch_event("click")
    with table.page.expect_response("**/moves"):
        table.action("Trail").dispatch_event("click")
    expect(table.hand.get_by_role("button", disabled=True)).to_have_count(3)

    table.news.tap()
    table.expect_to_show(table.view())
