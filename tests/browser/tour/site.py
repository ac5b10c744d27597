"""The front page, the leaderboard and the player's own pages."""

from playwright.sync_api import expect

from cassino.hosting.people.ladder import Ladder
from cassino.store.leaderboards import add_score
from tests.browser.tour.guide import WIDEST_NAME
from tests.web.grading import grade_all
from tests.web.playing import finish, start


def a_newcomer(tour):
    tour.visit("/offline", "/nowhere", "/leaderboard", "/archive", "/me", "/")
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
            add_score(connection, player, host.daily.today(), 200 * place)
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
    tour.visit("/", "/unfinished", "/rules", "/archive")
    tour.visit(f"/match/{unfinished[0]['id']}/verify", "/leaderboard?days=7")
    expect(page.get_by_role("row").last).to_contain_text(WIDEST_NAME)
    tour.go(f"/match/{played['id']}/verify")
    tour.stop_when(tour.find("heading", "The deals match"), "verified")


PAGES = [a_newcomer, a_regular]
