"""Installing to a home screen, and what the service worker does and does not keep."""

import shutil

import pytest
from playwright.sync_api import expect

from cassino.web.site import install
from tests.browser.conftest import QUIET
from tests.browser.outage import server_down

KEPT = """async () => {
  const kept = await Promise.all((await caches.keys()).map(async name => (await caches.open(name)).keys()));
  return kept.flat().map(request => new URL(request.url).pathname);
}"""


@pytest.fixture
def context(browser, tmp_path):
    # Chromium installs nothing from the private windows that other tests use.
    with browser.browser_type.launch_persistent_context(
        tmp_path / "profile", executable_path=shutil.which("chromium"), args=QUIET
    ) as context:
        yield context


def test_it_installs_and_keeps_only_a_calm_offline_page(page, context, live_server, web_app):
    page.goto(live_server)
    page.evaluate("navigator.serviceWorker.ready")
    devtools = context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    icons = [icon["src"] for icon in page.request.get(f"{live_server}/static/manifest.json").json()["icons"]]
    for icon in [*icons, page.locator("[rel=apple-touch-icon]").get_attribute("href")]:
        assert page.request.get(live_server + icon).headers["content-type"] == "image/png"

    page.get_by_role("button", name="Play Cassino").click()
    held = page.get_by_role("group", name="Your hand").get_by_role("button")
    expect(held).to_have_count(4, timeout=15_000)
    others = {path for path in page.evaluate(KEPT) if "/offline" not in path}
    assert others == {"/static/img/icon.svg", "/static/fonts/text.woff2", "/static/fonts/heading.woff2"}

    context.set_offline(True)
    page.reload()
    expect(page.get_by_role("heading", name="The cards will wait")).to_be_visible()
    expect(page.locator("body")).to_have_css("text-align", "center")
    with server_down(web_app, 502):
        context.set_offline(False)
        page.reload()
        expect(page.get_by_role("heading", name="The cards will wait")).to_be_visible()
        expect(page.locator("body")).to_have_css("text-align", "center")
    expect(held).to_have_count(4, timeout=15_000)


def test_the_worker_changes_whenever_the_offline_page_does(client, tmp_path, monkeypatch):
    offline = shutil.copytree(install.OFFLINE, tmp_path / "offline")
    monkeypatch.setattr(install, "OFFLINE", offline)
    before = client.get("/service-worker.js").text
    assert client.get("/service-worker.js").text == before
    (offline / "page.css").write_text("")
    assert client.get("/service-worker.js").text != before
