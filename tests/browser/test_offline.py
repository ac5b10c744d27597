"""Real Pyodide in Chromium: an exported site with its network cut, and a served one kept and upgraded."""

import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from cassino.text import ENGLISH
from cassino.text.languages import language_named
from cassino.web.offline import export, pyodide
from cassino.web.offline.site import Site
from tests.browser.axe_faults import axe_faults
from tests.browser.outage import server_down
from tests.browser.table_page import TablePage
from tests.programs import installed

STARTING_MS = 120_000
KEPT_RELEASE = "caches.match('/offline/').then(reply => reply.json()).then(kept => kept.release)"


class PlainestHost(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        known = path.endswith((".html", ".js", ".css", ".svg"))
        return super().guess_type(path) if known else "application/octet-stream"

    def log_message(self, *_):
        pass


@pytest.fixture
def pyodide_folder():
    if not pyodide.is_in(pyodide.home()):
        installed("npm")
    return pyodide.get()


def phone(new_context, **options):
    context = new_context(service_workers="allow", **options)
    context.set_default_timeout(STARTING_MS)
    return context.new_page()


def play_a_card(page):
    table = TablePage(page, None)
    table.wait()
    held = page.locator("[data-part=hand] button")
    before = held.count()
    held.first.tap()
    page.locator("[data-part=actions] button:enabled:visible").first.tap()
    expect(held).to_have_count(before - 1)
    table.wait()
    return held.evaluate_all("cards => cards.map(card => card.ariaLabel)")


def test_an_export_plays_from_a_sub_folder_in_the_players_language_with_the_network_cut(
    new_context, tmp_path, monkeypatch, pyodide_folder
):
    monkeypatch.setattr(export, "all_languages", lambda: [ENGLISH, language_named("it")])
    export.write(export.exported(Site(pyodide_folder, served=False)), tmp_path / "games" / "cards")
    page = phone(new_context, locale="it-IT")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainestHost, directory=tmp_path)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{host.server_port}/games/cards/", wait_until="commit")
        page.wait_for_selector("html[lang=it] [data-part=is-kept]:not([hidden])")
        host.shutdown()
    page.context.set_offline(True)

    page.locator("button.play").tap()
    page.wait_for_url(re.compile(r"/games/cards/match-it\.html\?at="))
    page.wait_for_selector("[data-part=hand] button:enabled")
    hand = play_a_card(page)
    page.reload()
    for card in hand:
        expect(page.get_by_label(card, exact=True)).to_be_visible(timeout=STARTING_MS)


def test_a_served_site_is_kept_when_asked_and_upgraded_only_whole(
    new_context, live_server, web_app, pyodide_folder
):
    old, new = (Site(pyodide_folder, served=True) for _ in range(2))
    new.release = "cassino-next"
    web_app.state.offline_site = old
    page = phone(new_context)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(live_server)
    page.evaluate("navigator.serviceWorker.ready")
    assert not [address for address in asked if "offline" in address]
    page.get_by_role("button", name="Keep for offline").tap()
    page.get_by_role("link", name="Kept for offline").wait_for()

    web_app.state.offline_site = new
    withheld = new.of_language(ENGLISH).pop("cassino-next/python.zip")
    with page.expect_response(re.compile("python.zip")):
        page.reload()
    page.context.set_offline(True)
    page.reload()
    expect(page.get_by_text("No signal, so you are playing offline")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-release", old.release)
    page.get_by_role("button", name="Play Cassino").tap()
    page.wait_for_selector("[data-part=hand] button:enabled")
    play_a_card(page)
    table = TablePage(page, None)
    table.from_menu("Resign")
    table.dialog.get_by_role("button", name="Resign").tap()
    table.dialog.get_by_role("button", name="Review").tap()
    expect(table.dialog.get_by_role("alert")).to_contain_text("send it later")

    new.of_language(ENGLISH)["cassino-next/python.zip"] = withheld
    page.context.set_offline(False)
    with page.expect_response(re.compile("/api/reviews")) as sent:
        table.dialog.get_by_role("button", name="Review").tap()
    assert sent.value.ok, sent.value.text()
    page.wait_for_url(re.compile("/review/"))
    asked.clear()
    page.goto(live_server)
    for _ in range(STARTING_MS // 100):
        if page.evaluate(KEPT_RELEASE) == new.release:
            break
        page.wait_for_timeout(100)
    assert not [address for address in asked if re.search("pyodide|weights", address)]
    with server_down(web_app, 502):
        page.goto(f"{live_server}/leaderboard")
        expect(page.locator("html")).to_have_attribute("data-release", new.release)
        expect(page.get_by_role("link", name="Finished, against easy Gull")).to_be_visible()
        assert list(axe_faults(page)) == []
    way_back = page.get_by_role("link", name="Go back online")
    expect(way_back).to_have_attribute("href", f"{live_server}/leaderboard", timeout=STARTING_MS)
