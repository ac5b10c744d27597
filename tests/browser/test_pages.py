"""The pages around the table, and the deck and settings that they share with it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.web.playing import AS_THE_PAGE, finish, start

SETTINGS = "cassino.settings.v1"
SMALLEST_PHONE = {"width": 320, "height": 568}


@pytest.fixture
def home(page, live_server):
    page.goto(live_server)
    return page


def play_button(page):
    name = re.compile("^play", re.IGNORECASE)
    return page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name))


def option(page, name):
    """Those that are put away are brought out first."""
    page.wait_for_selector("#new-match .game-options", state="attached")
    for closed in page.locator("#new-match details:not([open]) summary").all():
        closed.click()
    return page.get_by_role("radio", name=re.compile(f"^{name}"))


def deal(page):
    """Press Play, and return the view of the match that opens."""
    play_button(page).click()
    page.wait_for_url("**/match/*")
    return page.request.get(page.url.replace("/match/", "/api/matches/"), headers=AS_THE_PAGE).json()


def test_the_one_play_button_is_in_sight_and_deals_an_easy_classic_match(home):
    home.set_viewport_size(SMALLEST_PHONE)
    expect(play_button(home)).to_have_count(1)
    expect(play_button(home)).to_be_in_viewport(ratio=1)
    view = deal(home)
    assert (view["level"], view["rules"]) == ("easy", "classic")


def test_level_and_rule_set_are_remembered_beside_unknown_settings(home):
    home.evaluate("key => localStorage.setItem(key, JSON.stringify({later: [1]}))", SETTINGS)
    option(home, "Medium").check()
    option(home, "Twenty-one").check()
    home.goto(home.url)
    stored = json.loads(home.evaluate("key => localStorage.getItem(key)", SETTINGS))
    assert stored == {"later": [1], "level": "medium", "rules": "twenty-one"}
    view = deal(home)
    assert (view["level"], view["rules"]) == ("medium", "twenty-one")


def test_junk_settings_give_the_defaults_and_can_be_replaced(home):
    for junk in ["{", "null", "[1]", '"hard"', '{"level": "impossible"}']:
        home.evaluate("([key, junk]) => localStorage.setItem(key, junk)", [SETTINGS, junk])
        home.goto(home.url)
        expect(option(home, "Easy")).to_be_checked()
        option(home, "Hard").check()
        home.goto(home.url)
        expect(option(home, "Hard")).to_be_checked()


def test_blocked_storage_does_not_stop_play(page, live_server):
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error('blocked') }})")
    page.goto(live_server)
    option(page, "Medium").check()
    assert deal(page)["level"] == "medium"


def test_a_double_tap_deals_one_match_and_going_back_offers_it(home):
    expect(home.get_by_role("link", name="Continue")).to_have_count(0)
    play_button(home).evaluate("button => { button.click(); button.click() }")
    home.wait_for_url("**/match/*")
    match_url = home.url
    home.go_back()
    expect(home.get_by_role("link", name="Continue")).to_have_count(1)
    expect(play_button(home)).to_have_count(1)
    home.get_by_role("link", name="Continue against easy").click()
    expect(home).to_have_url(match_url)


def test_a_failed_deal_says_why_and_can_be_tried_again(home):
    home.route("**/api/matches", lambda route: route.abort(), times=1)
    play_button(home).click()
    expect(home.get_by_role("alert")).to_contain_text("can't be reached")
    assert deal(home)["ply"] == 0


def test_the_match_last_played_is_in_sight_and_the_others_are_dated(table, clock):
    page = table.page
    page.set_viewport_size(SMALLEST_PHONE)
    table.deal("easy", "twenty-one")
    clock.advance(days=2)
    latest = table.deal("easy")
    table.deal("medium")
    clock.advance(hours=3)
    table.match_id = latest["id"]
    table.post(latest)
    page.goto(table.server)
    offered = page.get_by_role("link", name="Continue")
    expect(offered).to_contain_text(["just now", "3 hours ago", "2 days ago"])
    expect(offered.first).to_have_attribute("href", f"/match/{latest['id']}")
    expect(offered.first).to_be_in_viewport(ratio=1)


def test_the_rules_lead_back_to_the_match_that_was_left(table, clock):
    page = table.page
    way_back = page.get_by_role("link", name="Back to your match")
    page.goto(f"{table.server}/rules")
    expect(way_back).to_have_count(0)
    left = f"/match/{table.deal()['id']}"
    clock.advance(minutes=1)
    newer = f"/match/{table.deal()['id']}"
    for came_from, expected in [(left, left), ("/", newer)]:
        page.goto(table.server + came_from)
        with page.expect_navigation():
            page.evaluate("location.assign('/rules#building')")
        expect(way_back).to_have_attribute("href", expected)
        expect(way_back).to_be_in_viewport(ratio=1)


def test_lessons_are_offered_below_play_until_they_are_done(home):
    offer = home.get_by_role("link", name="Learn in five minutes")
    assert offer.bounding_box()["y"] > play_button(home).bounding_box()["y"]
    home.evaluate(
        "import('/static/js/shared/settings.js').then(module => module.saveSetting('lessons', 'done'))"
    )
    home.reload()
    expect(offer).to_have_count(0)


def test_lessons_are_no_longer_offered_after_three_matches(client):
    for _ in range(3):
        assert "Learn in five minutes" in client.get("/").text
        finish(client, start(client, level="easy"))
    assert "Learn in five minutes" not in client.get("/").text


def test_the_navigation_has_its_sections_in_one_row_on_the_smallest_phone(home):
    home.set_viewport_size(SMALLEST_PHONE)
    navigation = home.get_by_role("navigation", name="Site")
    sections = [link.bounding_box() for link in navigation.locator(".sections a").all()]
    assert len({box["y"] for box in sections}) == 1
    boxes = [link.bounding_box() for link in navigation.get_by_role("link").all()]
    assert [min(box["width"], box["height"]) >= 44 for box in boxes] == [True] * 7


def test_every_link_within_the_rules_has_its_section(page, live_server):
    page.goto(f"{live_server}/rules")
    links = page.locator("a[href*='#']").evaluate_all("links => links.map(link => link.hash)")
    assert "#questions" in links
    assert [link for link in links if page.locator(link).count() != 1] == []


def test_every_card_has_its_own_art_and_a_coin_if_given_points(home):
    pack = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
    parts = home.evaluate(
        """async pack => {
          const { cardFace } = await import("/static/js/shared/card.js");
          const parts = code => [...cardFace(code, { TD: 2, "2S": 1 }[code]).querySelectorAll("use")];
          return pack.map(code => parts(code).map(part => part.getAttribute("href")));
        }""",
        pack,
    )
    # Art that is in the page needs no connection.
    art = home.locator("svg [id]").evaluate_all("parts => parts.map(part => '#' + part.id)")
    assert {part for card in parts for part in card} <= set(art)
    assert len(set(map(tuple, parts))) == 52
    markers = {code: card[-1] for code, card in zip(pack, parts, strict=True) if "points" in card[-1]}
    assert markers == {"TD": "#deck-points-2", "2S": "#deck-points-1"}


def test_templates_and_scripts_draw_the_same_cards(home):
    drawn = home.evaluate(
        """async () => {
          const { cardFace } = await import("/static/js/shared/card.js");
          const hand = [["KC", 0], ["QH", 0], ["2S", 1], ["AS", 0], ["TD", 2]];
          const pictured = document.querySelectorAll(".fan .card");
          return hand.map(([code, points], place) => {
            const card = cardFace(code, points);
            card.dataset.suits = "french";  // A script's cards take this from the page.
            return card.isEqualNode(pictured[place]);
          });
        }"""
    )
    assert drawn == [True] * 5


def test_cards_are_named_for_people(home):
    words = home.evaluate(
        """async () => {
          const { cardName, cardLabel, nicknames } = await import("/static/js/shared/card.js");
          Object.assign(nicknames, { TD: "big casino", "2S": "little casino" });
          return ["TD", "2S", "QH"].map(code => [cardLabel(code), cardName(code)]);
        }"""
    )
    assert words == [
        ["10♦", "10 of diamonds, big casino"],
        ["2♠", "2 of spades, little casino"],
        ["Q♥", "queen of hearts"],
    ]
