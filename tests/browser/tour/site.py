"""The front page, the leaderboard and the player's own pages."""

from playwright.sync_api import expect

from cassino.hosting.people.best import Best
from cassino.hosting.people.ladder import Ladder
from cassino.store import par
from cassino.store.leaderboards import add_score
from tests.browser.table_page import PATIENCE_MS
from tests.browser.tour.guide import WIDEST_NAME
from tests.web.grading import grade_all
from tests.web.playing import finish, start


def a_newcomer(tour):
    tour.visit(
        "/offline", "/nowhere", "/privacy", "/leaderboard", "/archive", "/me", "/together", "/daily", "/"
    )
    tour.page.locator("#new-match summary").click()
    tour.stop("choosing a rival")
    tour.visit("/finnish", "/scopa/friends")
    tour.page.locator(".game-choice summary").click()
    tour.stop("choosing a game")
    tour.press("Settings")
    tour.stop_at_dialog("settings")


def a_regular(tour):
    page, client, host = tour.page, tour.client, tour.host
    tour.monkeypatch.setattr("cassino.hosting.daily.leaderboard.LEADERS_SHOWN", 2)
    client.put("/api/me", json={"name": WIDEST_NAME})
    played = finish(client, start(client, level="easy"))
    finish(client, start(client, level="easy", rules="twenty-one"))
    grade_all(host)
    unfinished = [start(client, level="easy", rules=rules) for rules in ("classic", "twenty-one")]
    people = [
        host.people.holder(next(iter(client.cookies.values()))),
        host.people.welcome()[0],
        host.people.welcome()[0],
    ]
    with host.database.writing() as connection:
        for place, player in enumerate(people):
            add_score(connection, player, "classic", host.daily.today(), 200 * place)
    tour.clock.advance(days=2)

    tour.table.deal()
    tour.go(client.post("/api/me/link").json()["path"])
    tour.field("Leave that player behind").check()
    tour.stop("a device link")
    tour.press("Continue on this device")
    tour.page.wait_for_url("**/me")
    tour.press("Make a private link")
    tour.stop_when(tour.field("Open this on your other device"), "/me")
    tour.press("Delete my data")
    tour.stop_at_dialog("deleting")

    tour.monkeypatch.setattr("cassino.web.site.pages.ladder_of", lambda *_: Ladder(frozenset({"casual"})))
    tour.visit("/", "/unfinished", "/rules", "/scopa/rules", "/archive")
    tour.visit(f"/match/{unfinished[0]['id']}/verify", "/leaderboard?days=7")
    expect(page.get_by_role("row").last).to_contain_text(WIDEST_NAME)
    tour.go(f"/match/{played['id']}/verify")
    tour.stop_when(tour.find("heading", "The deals match"), "verified")


def a_daily(tour):
    """The fullest result, with a new best and hard's score, and the front page after it."""
    host, view = tour.host, tour.table.deal("medium", mode="daily")
    tour.monkeypatch.setattr("cassino.web.matches.ending.best_beside", lambda *_: Best(120, is_new=True))
    par.claim(host.database, "classic", host.daily.today(), host.now())
    par.keep(host.database, "classic", host.daily.today(), 480)
    while not view["over"]:
        view = tour.table.post(view)
    grade_all(host)
    tour.table.open()
    expect(tour.page.locator(".grade b").first).to_be_visible(timeout=PATIENCE_MS)
    tour.stop_at_dialog("a daily's result", holding=".is-best")
    tour.visit("/")


PAGES = [a_newcomer, a_regular, a_daily]
