"""A phone-sized Chromium with reduced motion, in which any script error or breach of the policy fails."""

import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.table_page import TablePage
from tests.browser.tour.guide import Tour

# The shell has no windows to draw round its pages. With neither on the PATH, Playwright uses its own.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
BREACH = "Content Security Policy"
# The address bar's pop-ups are pages too, and loading them for each window costs a third of a test. This list
# replaces Playwright's own, so it repeats those of its entries that matter here.
UNWANTED_FEATURES = [
    *["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"],
    *["AimEnabled", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades"],
    *["LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding"],
    "PreconnectToSearch",
]
QUIET = [
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    "--disable-software-rasterizer",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PHONE = {"width": 390, "height": 844}
# The table's pauses for reading are animations. They all still happen, in order, but take a frame each.
HURRY = """{
  const play = Animation.prototype.play;
  Animation.prototype.play = function () {
    if (!window.inRealTime) this.playbackRate *= 100;
    play.call(this);
  };
}"""
# Chromium lays out so faint a page and takes its taps, but makes no pixels of it, which no test looks at.
# Before a screenshot, empty `document.adoptedStyleSheets`.
UNPAINTED = """{
  const faint = new CSSStyleSheet();
  faint.replaceSync("html, dialog, ::backdrop {opacity: 0.0001}");
  document.adoptedStyleSheets = [faint];
}"""


# Playwright keeps an event loop running, which must be gone before other tests start their own.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def new_context(browser):
    """Makes phones, each with its own cookies and so its own player."""

    def note_breach(message):
        if BREACH in message.text:
            errors.append(message.text)

    def new_context(viewport=PHONE, service_workers="block", **options):
        context = browser.new_context(
            viewport=viewport,
            has_touch=True,
            reduced_motion="reduce",
            service_workers=service_workers,
            **options,
        )
        contexts.enter_context(context)
        context.add_init_script(HURRY + UNPAINTED)
        context.on("weberror", lambda event: errors.append(event.error))
        context.on("console", note_breach)
        return context

    errors = []
    with ExitStack() as contexts:
        yield new_context
    assert errors == []


@pytest.fixture
def context(new_context):
    return new_context()


@pytest.fixture
def page(context):
    return context.new_page()


@pytest.fixture
def table(page, live_server):
    return TablePage(page, live_server)


@pytest.fixture
def on_a_network(monkeypatch):
    """Invitations are drawn as for an address that friends could reach."""
    monkeypatch.setattr("cassino.web.friends.pages.is_loopback", lambda _hostname: False)


@pytest.fixture
def tour(table, client, host, clock, monkeypatch, on_a_network):
    return Tour(table, client, host, clock, monkeypatch)
