"""Four people, each in a browser of their own, play a round as partners."""

import queue
import re
import threading
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect

from cassino.hosting.host import Host
from cassino.store.database.opening import open_database
from cassino.web.app import create_app
from cassino.web.server.serving import Server, listen
from tests.browser.table_page import PATIENCE_MS, TablePage
from tests.browser.test_friends import choose

NAMES = ["Ann", "Bo", "Cy", "Di"]


@pytest.fixture
def serving(database_url, clock, seeds, coach):
    """Starts servers that have nothing in common but the database."""

    @contextmanager
    def serving(port=0):
        ready = queue.Queue()
        host = Host(open_database(database_url), clock=clock, seeds=seeds)
        with closing(host), listen("127.0.0.1", port) as listener:
            server = Server(create_app(host, coach, grading=False), listener, ready.put)
            thread = threading.Thread(target=server.run, daemon=True)
            thread.start()
            try:
                yield ready.get(timeout=30)
            finally:
                server.should_exit = True
                thread.join()

    return serving


@pytest.fixture
def pages(new_context):
    return [new_context({"width": 320, "height": 568}).new_page() for _ in NAMES]


def sit_down(pages, server):
    host, *guests = pages
    host.goto(f"{server}/friends")
    choose(host, "Four, in pairs")
    host.get_by_text("House rules", exact=True).click()
    choose(host, "One round")
    host.get_by_role("button", name="Make the table").click()
    host.get_by_label("Your name").fill(NAMES[0])
    host.get_by_role("button", name="Save").click()
    link = host.get_by_label("Send this link").input_value()
    for guest, name in zip(guests, NAMES[1:], strict=True):
        guest.goto(link)
        expect(guest.get_by_text("Two partnerships")).to_be_visible()
        guest.get_by_label("Your name").fill(name)
        with guest.expect_response("**/join"):
            guest.get_by_role("button", name="Sit down").click()
    for page in pages:
        page.wait_for_url("**/match/*")
    return [TablePage(page, server, link.rpartition("/")[2]) for page in pages]


def tap_turn(table):
    """The page must learn by itself that its turn has come, and show the cards as they now lie."""
    expect(table.page).to_have_title(re.compile("^Your turn"), timeout=PATIENCE_MS)
    view = table.view()
    expect(table.held(view["hand"][0])).to_be_enabled(timeout=PATIENCE_MS)
    table.wait()
    table.expect_to_show(view)
    with table.page.expect_response("**/moves"):
        table.tap_boldest(view)


def test_a_round_through_a_dropped_connection_and_a_restart(pages, serving):
    with serving() as server:
        tables = ann, bo, cy, di = sit_down(pages, server)
        for table, rivals in [(ann, "Bo & Di"), (bo, "Ann & Cy"), (cy, "Bo & Di"), (di, "Ann & Cy")]:
            expect(table.page.get_by_role("region", name=rivals)).to_be_visible()
        expect(cy.page.get_by_role("region", name="You & Ann")).to_be_visible()
        tap_turn(ann)
        expect(di.page).to_have_title(re.compile("^Waiting for Bo"))
        cy.page.context.set_offline(True)
        expect(cy.notice).to_have_text("Reconnecting…")
        tap_turn(bo)
        cy.page.context.set_offline(False)
        tap_turn(cy)
    expect(di.notice).to_have_text("Reconnecting…")

    with serving(int(server.rpartition(":")[2])):
        tap_turn(di)
        tap_turn(ann)
        for ply in range(5, 48):
            table = tables[ply % 4]
            table.post(table.view())
        scores = ann.view()["scores"]
        assert scores[:2] == scores[2:]
        for table in tables:
            table.wait()
            table.page.get_by_role("dialog", name="The count").get_by_role("button").tap(timeout=PATIENCE_MS)
            shown = table.page.locator(".final-points b")
            expect(shown).to_have_count(2)
            assert sorted(map(int, shown.all_inner_texts())) == sorted(scores[:2])

        bo.dialog.get_by_role("button", name="Rematch").tap()
        expect(ann.page).to_have_title(re.compile("^Rematch"))
        bo.page.wait_for_url(lambda url: "/match/" in url and ann.match_id not in url)
        rematch = bo.page.url
        for table in (ann, cy, di):
            table.dialog.get_by_role("button", name="Join rematch").tap()
        for table in tables:
            expect(table.page).to_have_url(rematch, timeout=PATIENCE_MS)
