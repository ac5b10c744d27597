"""The settings that every page shares."""

import re

from playwright.sync_api import expect

SOUNDS = ["deal", "play", "take", "build", "sweep", "prize", "count", "win"]
LOUDEST = """async names => {
  const peaks = [];
  for (const name of names) {
    const tape = Object.assign(new OfflineAudioContext(1, 48000, 24000), {resume: async () => {}});
    window.AudioContext = function () { return tape };
    (await import(`/static/js/shared/sound.js?${crypto.randomUUID()}`)).sound(name);
    peaks.push((await tape.startRendering()).getChannelData(0).reduce((a, b) => Math.max(a, b)));
  }
  return peaks;
}"""
PLACES = """async ([ranks, layer, property]) => {
  const { cardFace } = await import("/static/js/shared/card.js");
  const cards = [...ranks].flatMap(rank => [..."CDHS"].map(suit => cardFace(rank + suit)));
  document.body.append(...cards);
  return cards.map(card => getComputedStyle(card, layer)[property]);
}"""


def choose(page, *options):
    page.get_by_role("button", name="Settings").click()
    for option in options:
        page.get_by_role("dialog").get_by_label(option, exact=True).click()
    page.get_by_role("button", name="Done").click()


def test_the_look_changes_at_once_and_is_there_before_the_next_page_has_a_body(page, live_server):
    page.goto(live_server)
    choose(page, "Dark", "Four-colour", "Quick")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    expect(page.locator(".fan [data-suit=D]")).to_have_css("color", "rgb(21, 83, 184)")
    page.add_init_script(
        """new MutationObserver(() => {
          if (document.body) window.firstLook ??= {...document.documentElement.dataset};
        }).observe(document, {childList: true, subtree: true})"""
    )
    page.goto(f"{live_server}/rules")
    assert page.evaluate("[firstLook.theme, firstLook.deck]") == ["dark", "four-colour"]
    page.get_by_role("button", name="Settings").click()
    expect(page.get_by_role("radio", name="Quick")).to_be_checked()


def test_a_pack_a_back_and_a_felt_are_fetched_once_chosen_and_reach_other_tabs(context, table, live_server):
    pictures = set()
    table.page.on("request", lambda request: pictures.update(re.findall(r"/cards/(.+)\.svg", request.url)))
    table.deal()
    table.open()
    assert pictures == {"courts", "back-fishes"}
    other = context.new_page()
    other.goto(f"{live_server}/rules")
    choose(other, "Traditional", "Waves", "Claret")
    expect(table.page.locator(".game")).to_have_css("background-color", "rgb(100, 36, 49)")
    expect(table.page.locator("[name=theme-color]")).to_have_attribute("content", "#441620")
    expect(table.hand.locator(".is-turned").first).to_be_visible()
    assert pictures == {"courts", "back-fishes", "pips", "back-waves"}


def test_each_card_shows_its_own_figure_or_pips(page, live_server):
    page.goto(live_server)
    choose(page, "Traditional")
    assert len(set(page.evaluate(PLACES, ["JQK", "::before", "backgroundPosition"]))) == 12
    assert len(set(page.evaluate(PLACES, ["A23456789TK", "::after", "webkitMaskPosition"]))) == 44


def test_text_grows_and_contrast_follows_the_system_until_it_is_chosen(page, live_server):
    page.goto(f"{live_server}/rules")
    root = page.locator("html")
    page.emulate_media(contrast="more")
    expect(root).to_have_css("color", "rgb(0, 0, 0)")
    choose(page, "Larger text")
    expect(root).to_have_css("font-size", "20px")
    expect(root).to_have_css("color", "rgb(0, 0, 0)")
    choose(page, "High contrast", "Larger text")
    page.reload()
    expect(root).to_have_css("font-size", "16px")
    expect(root).to_have_css("color", "rgb(35, 40, 31)")


def test_sounds_are_silent_at_first_and_quiet_when_on(page, live_server):
    page.goto(live_server)
    choose(page)
    assert page.evaluate(LOUDEST, SOUNDS) == [0] * len(SOUNDS)
    page.reload()
    choose(page, "Sound")
    assert all(0.01 < peak < 0.25 for peak in page.evaluate(LOUDEST, SOUNDS))
