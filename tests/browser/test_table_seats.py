"""More seats, house rules, and what a page can ask of the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.table_page import name_of

# A page of its own, which records every card that is ever drawn in the hand.
DRIVER = """
import { Table } from "/static/js/table/table.js";
import { request } from "/static/js/shared/api.js";
const root = document.querySelector(".game");
const path = `/api/matches/${root.dataset.match}`;
const hand = root.querySelector(".hand");
window.held = [];
new MutationObserver((changes) => {
  held.push(...changes.flatMap((change) => [...change.addedNodes].map((node) => node.ariaLabel)));
}).observe(hand, { childList: true });
window.table = new Table(root, {
  view: () => request("GET", path),
  play: (ply, move) => request("POST", `${path}/moves`, { ply, move }),
  ask: async () => ({ actions: [], why: {} }),
  handOver: async (seat) => { window.handedOver = seat; },
});
table.refresh();
"""


@pytest.fixture
def driven(table):
    table.page.route(
        "**/matches/main.js", lambda route: route.fulfill(body=DRIVER, content_type="text/javascript")
    )
    return table


def test_a_partnership_draws_from_the_stock_and_is_counted_by_sides(table):
    view = table.deal(seats=4, partners=True, house={"draw": True, "spade": True, "target": None})
    table.open()
    expect(table.page.locator(".chair").nth(1)).to_contain_text("Partner")
    expect(table.page.get_by_text("House rules: Spade · Draw")).to_be_visible()
    expect(table.page.get_by_text("32 in the stock")).to_be_visible()
    table.tap_boldest(view)
    table.wait()
    view = table.view()
    table.expect_to_show(view)
    expect(table.page.get_by_text("28 in the stock")).to_be_visible()
    moves = [event for event in view["events"] if event["type"] == "move"]
    expect(table.news.locator("span")).to_have_text([move["text"] for move in moves[1:]])
    table.from_menu("Rules")
    expect(table.dialog.get_by_role("listitem")).to_have_text(view["summary"])

    view = table.post_until_last_card(view)
    table.open()
    table.tap_boldest(view)
    table.wait()
    names = [player["name"] for player in view["players"]]
    sides = [f"You & {names[2]}", f"{names[1]} & {names[3]}"]
    expect(table.dialog.get_by_role("columnheader")).to_have_text(sides)
    count = table.view()["events"][-1]
    assert f"you & {names[2]} {count['points'][0]} and {sides[1]} {count['points'][1]}." in count["text"]


def test_a_partners_build_is_told_from_an_opponents(table):
    view = table.deal(seats=4, partners=True)
    owners = {"5": [2], "6": [1], "7": [0, 2], "8": [2, 3]}
    builds = [
        {"total": int(rank), "cards": [f"{rank}C", f"{rank}D"], "multiple": True, "owners": seats}
        for rank, seats in owners.items()
    ]
    view |= {"hand": ["KS"], "table": [], "builds": builds, "events": []}
    table.page.route(f"**/api/matches/{table.match_id}", lambda route: route.fulfill(json=view))
    table.open()
    expect(table.page.locator(".stack-owner")).to_have_text(["Partner’s", "Gull’s", "Ours", "Shared"])
    assert "Tern’s (your partner)" in table.build(5).get_attribute("aria-label")
    card, tag = (table.build(5).locator(part).first.bounding_box() for part in (".card", ".stack-tag"))
    assert card["y"] + 0.6 * card["height"] <= tag["y"], "The marker hides a rank or its suit."


def test_points_show_as_they_are_won(table):
    view = table.deal()
    while not view["piles"][0]["prizes"]:
        view = table.post(view)
    pile = view["piles"][0]
    won = sum(view["points"][card] for card in pile["prizes"]) + pile["counts"][-1]
    table.open()
    expect(table.page.locator(".lane-points").last).to_have_text(str(won))
    expect(table.page.get_by_role("region", name="You")).to_contain_text(f"{won} point")


def test_the_pegs_piles_and_stock_show_how_the_match_stands(table):
    view = table.deal(seats=3, house={"target": 21})
    piles = [([14, 5, 2], ["AS", "TD"]), ([4, 1, 0], []), ([10, 6, 1], ["2S"])]
    view["piles"] = [{"counts": counts, "prizes": prizes} for counts, prizes in piles]
    sure = {"type": "move", "kind": "take", "step": 1, "round": 1, "seat": 2, "card": "KS", "text": ""}
    sure |= {"loose": [], "builds": [], "sets": [], "result": None, "piles": view["piles"]}
    view |= {"scores": [7, 20, 0], "deals_left": 1, "events": [sure | {"earned": [5, 0, 2]}]}
    table.page.route(f"**/api/matches/{table.match_id}", lambda route: route.fulfill(json=view))
    table.open()

    def in_hole(peg):
        spot, track = peg.bounding_box(), own_lane.locator(".track").bounding_box()
        return round(21 * (spot["x"] + spot["width"] / 2 - track["x"]) / track["width"])

    own_lane, own_place = table.page.locator(".lane").last, table.page.get_by_role("region", name="You")
    assert [in_hole(peg) for peg in own_lane.locator(".peg").all()] == [12, 7]
    expect(table.page.locator(".lane").first.locator(".is-sure")).to_be_hidden()
    expect(table.page.locator(".race.is-leading")).to_have_text(["6/7♠", "14/25"])
    expect(own_place.locator(".prize")).to_have_count(2)
    expect(own_place.locator(".crosswise")).to_have_count(2)
    expect(table.page.locator(f'[data-part="seat-{view["dealer"]}"] .stock')).to_have_text("12")
    standing = (
        "7 points of 21. 5 more are sure this round. In the pile: 14 cards, 5 spades, 2 sweeps. "
        "11 more make sure of most cards."
    )
    expect(own_place).to_contain_text(f"{standing} Scoring cards: ace of spades; 10 of diamonds")
    table.action("The score").tap()
    own = table.dialog.locator(".standing").first
    expect(own.locator("p")).to_have_text("7 points of 21. 5 more are sure this round.")
    expect(own.locator("li")).to_have_text(
        ["14 cards 11 more make sure of most cards.", "5 spades", "2 sweeps"]
    )
    expect(own.get_by_role("img")).to_have_text(["A♠", "10♦"])
    expect(table.dialog).to_contain_text("6 spades 1 more makes sure of most spades.")


def test_a_pushed_view_keeps_the_selection_and_offers_an_absent_seat(driven):
    view = driven.deal()
    driven.open()
    driven.held(view["hand"][0]).tap()
    stale = dict(view)
    view["players"] = [view["players"][0], view["players"][1] | {"away": True, "may_hand_over": True}]
    view["version"] += 1
    for pushed in [view, stale]:
        driven.page.evaluate("view => table.receive(view)", pushed)
        expect(driven.page.get_by_text("Away", exact=True)).to_be_visible()
        expect(driven.held(view["hand"][0])).to_have_attribute("aria-pressed", "true")
    expect(driven.action("Let the computer play")).to_have_count(0)

    driven.page.evaluate("view => table.receive(view)", view | {"ply": 1, "turn": 1, "choices": {}})
    driven.action("Let the computer play").tap()
    assert driven.page.evaluate("handedOver") == 1


def test_the_next_hand_is_not_drawn_or_spoken_until_the_curtain_lifts(driven):
    view = driven.deal(mode="local")
    for _ in range(7):  # The next move brings a deal.
        view = driven.post(view)
    driven.open()
    driven.action("Show Player 2").tap()
    driven.expect_to_show(view)
    driven.page.evaluate("held.length = 0")
    driven.tap_boldest(view)
    driven.news.dispatch_event("pointerdown")
    driven.action("Show Player 1").wait_for()
    assert driven.page.evaluate("held") == []
    expect(driven.page.locator("[role=log]")).to_be_empty()

    driven.action("Show Player 1").tap()
    after = driven.view()
    assert (after["seat"], len(after["hand"])) == (1 - view["seat"], 4)
    driven.expect_to_show(after)
    assert name_of(after["hand"][0]).match(driven.page.evaluate("held[0]"))
