"""The pages around the table, and the deck and settings that they share with it."""

import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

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
    return page.get_by_role("radio", name=re.compile(f"^{name}"))


def deal(page):
    """Press Play, and return the view of the match that opens."""
    play_button(page).click()
    page.wait_for_url("**/match/*")
    return page.request.get(page.url.replace("/match/", "/api/matches/")).json()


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


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_pages_are_accessible_and_fit_the_smallest_phone(home, live_server, theme):
    deal(home)
    home.set_viewport_size(SMALLEST_PHONE)
    home.emulate_media(color_scheme=theme)
    for path, heading in [("/", "Take, build"), ("/rules", "The rules"), ("/nowhere", "Nothing on")]:
        home.goto(live_server + path)
        expect(home.get_by_role("heading", level=1)).to_contain_text(heading)
        assert home.evaluate("document.documentElement.scrollWidth") == SMALLEST_PHONE["width"], path
        findings = Axe().run(home)
        assert findings.violations_count == 0, findings.generate_report()


def test_every_link_within_the_rules_has_its_section(page, live_server):
    page.goto(f"{live_server}/rules")
    links = page.locator("a[href*='#']").evaluate_all("links => links.map(link => link.hash)")
    assert "#questions" in links
    assert [link for link in links if page.locator(link).count() != 1] == []


def test_every_card_has_its_own_art_and_only_the_casinos_a_marker(home):
    pack = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
    parts = home.evaluate(
        """async pack => {
          const { cardFace } = await import("/static/js/card.js");
          const parts = code => [...cardFace(code, code === "TD" ? 2 : 1).querySelectorAll("use")];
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
          const { cardFace } = await import("/static/js/card.js");
          const hand = [["KC", 0], ["QH", 0], ["2S", 1], ["AS", 1], ["TD", 2]];
          const pictured = document.querySelectorAll(".fan .card");
          return hand.map(([code, points], place) => cardFace(code, points).isEqualNode(pictured[place]));
        }"""
    )
    assert drawn == [True] * 5


def test_cards_are_named_for_people(home):
    words = home.evaluate(
        """async () => {
          const { cardName, cardLabel } = await import("/static/js/card.js");
          return ["TD", "2S", "QH"].map(code => [cardLabel(code), cardName(code)]);
        }"""
    )
    assert words == [
        ["10♦", "10 of diamonds, big casino"],
        ["2♠", "2 of spades, little casino"],
        ["Q♥", "queen of hearts"],
    ]
