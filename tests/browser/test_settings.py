"""The settings that every page shares."""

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


def choose(page, *options):
    page.get_by_role("button", name="Settings").click()
    for option in options:
        page.get_by_role("radio", name=option, exact=True).first.check()  # The first "On" is the sound's.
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


def test_sounds_are_silent_at_first_and_quiet_when_on(page, live_server):
    page.goto(live_server)
    choose(page)
    assert page.evaluate(LOUDEST, SOUNDS) == [0] * len(SOUNDS)
    page.reload()
    choose(page, "On")
    assert all(0.01 < peak < 0.25 for peak in page.evaluate(LOUDEST, SOUNDS))
