"""axe-core on every page and dialog, in both themes, on the smallest phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from cassino.game.record import write_record
from cassino.game.rules import Rules
from cassino.store.standings import add_score
from tests.browser.test_review import await_summary
from tests.playing import finished_match
from tests.web.playing import finish, start

SMALLEST_PHONE = {"width": 320, "height": 568}
WIDEST_NAME = "W" * 24
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# axe passes over text on a gradient, so the felt is made flat, at its lightest.
FLATTEN = """() => {
  const flat = new CSSStyleSheet();
  flat.replaceSync("* {background-image: none !important} .felt {background: var(--felt-glow)}");
  document.adoptedStyleSheets = [flat];
}"""
VIOLATIONS = "async options => (await axe.run(options)).violations"
# Of axe's rules, only those about colour can differ between the themes.
BY_THEME = {"light": TAGS, "dark": ["cat.color"]}


@pytest.fixture
def check(page, live_server):
    """Checks what the page shows, or else a path. All that is found is reported at the end."""
    found = []

    def check(path=None):
        if path:
            page.goto(live_server + path)
        if page.evaluate("!window.axe"):
            page.evaluate(Axe().axe_script)
            page.evaluate(FLATTEN)
        if page.evaluate("document.documentElement.scrollWidth") > SMALLEST_PHONE["width"]:
            found.append(f"{page.url} scrolls sideways")
        for theme, tags in BY_THEME.items():
            page.emulate_media(color_scheme=theme)
            rules = {"color-contrast-enhanced": {"enabled": False}}  # That one is AAA.
            options = {"runOnly": tags, "rules": rules, "resultTypes": ["violations"]}
            for rule in page.evaluate(VIOLATIONS, options):
                for node in rule["nodes"]:
                    found.append(f"{page.url}, {theme}, {node['target']}: {node['failureSummary']}")

    page.set_viewport_size(SMALLEST_PHONE)
    yield check
    assert not found, "\n".join(found)


def press(page, name):
    page.get_by_role("button", name=name).click()


def check_dialog(page, check, name):
    expect(page.get_by_role("dialog", name=name)).to_be_visible()
    check()
    page.keyboard.press("Escape")


def test_what_a_newcomer_sees(page, check):
    for path in ["/static/offline/page.html", "/nowhere", "/leaderboard", "/archive", "/me", "/"]:
        check(path)
    press(page, "Settings")
    check_dialog(page, check, "Settings")


def test_what_a_regular_sees(page, check, live_server, client, host, clock, monkeypatch):
    monkeypatch.setattr("cassino.hosting.leaderboard.LEADERS_SHOWN", 2)
    client.put("/api/me", json={"name": WIDEST_NAME})
    played = finish(client, start(client, level="easy"))
    unfinished = [start(client, level="easy", rules=rules) for rules in ("classic", "twenty-one")]
    people = [host.tokens.holder(client.cookies["cassino_player"]), host.welcome()[0], host.welcome()[0]]
    with host.database.writing() as connection:
        for place, player in enumerate(people):
            add_score(connection, player, host.today(), 200 * place)
    clock.advance(days=2)

    page.request.post(f"{live_server}/api/matches", data={"level": "easy"})
    page.goto(live_server + client.post("/api/me/link").json()["path"])
    page.get_by_label("Leave that player behind").check()
    check()
    press(page, "Continue on this device")
    press(page, "Make a private link")
    expect(page.get_by_label("Open this on your other device")).to_be_visible()
    check()
    press(page, "Delete my data")
    check_dialog(page, check, "Delete your data?")

    for path in ["/", "/rules", "/archive", f"/match/{unfinished[0]['id']}/verify", "/leaderboard?days=7"]:
        check(path)
    expect(page.get_by_role("row").last).to_contain_text(WIDEST_NAME)
    page.goto(f"{live_server}/match/{played['id']}/verify")
    expect(page.get_by_role("heading", name="The deals match")).to_be_visible()
    check()


def test_the_table_and_its_dialogs(page, check, table):
    view = table.deal(house={"matching_courts": True})
    while not view["builds"]:
        view = table.post(view)
    table.open()
    table.held(view["hand"][0]).tap()
    check()
    press(page, "Menu")
    check()
    page.keyboard.press("Escape")
    for name in ["Log", "Rules", "Fair deal", "Shortcuts", "Settings"]:
        press(page, "Menu")
        press(page, name)
        check_dialog(page, check, name)

    while not view["over"]:
        view = table.post(view)
    table.open()
    check_dialog(page, check, None)
    check()
    press(page, "Menu")
    press(page, "Last count")
    check_dialog(page, check, "The count")


def test_the_lessons(page, check, table):
    page.goto(f"{table.server}/learn")
    table.wait()
    check()
    press(page, "Lessons")
    check_dialog(page, check, "Lessons")


def test_a_puzzle(page, check, table):
    page.goto(f"{table.server}/puzzles/4")
    table.wait()
    check()


def test_tables_with_friends(page, check, table, client, on_a_network):
    page.goto(f"{table.server}/friends")
    page.get_by_role("radio", name="Four, in pairs").check()
    page.get_by_text("House rules", exact=True).click()
    check()
    client.put("/api/me", json={"name": WIDEST_NAME})
    invited = start(client, mode="friends", seats=4, partners=True)
    page.goto(f"{table.server}/join/{invited['id']}")
    expect(page.get_by_text(WIDEST_NAME, exact=True)).to_be_visible()
    check()
    press(page, "Sit down")
    expect(page.get_by_label("Send this link")).to_be_visible()
    check()
    table.deal(mode="local")
    table.open()
    check_dialog(page, check, "Pass to Player 1")


def test_a_review(page, check, table, monkeypatch):
    page.goto(f"{table.server}/review")
    random_moves = finished_match(Rules.named(target=None), 1)
    page.get_by_label("The record").fill(write_record(random_moves, {"Player1": WIDEST_NAME}))
    press(page, "Read the record")
    seat = page.get_by_role("group", name="Whose moves").get_by_role("button").first
    expect(seat).to_be_visible()
    check()
    with monkeypatch.context() as held_up:
        held_up.setattr("cassino.hosting.reviewer.Reviewer.wake", lambda _reviewer: None)
        seat.click()
        expect(page.get_by_text("Waiting for the coach")).to_be_visible()
        check()
    await_summary(page)
    press(page, "Share")
    expect(page.get_by_label("Anyone with this link")).to_be_visible()
    check()
    page.get_by_role("link", name="See it on the table").first.click()
    table.wait()
    press(page, "Show best")
    check()
