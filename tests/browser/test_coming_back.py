"""What a player finds on coming back: unfinished matches, local times, and a friend's rematch."""

from playwright.sync_api import expect

from tests.web.playing import finish, start
from tests.web.reviewing import review_address, when_made


def hand_over(client, page, server):
    page.context.add_cookies(
        [{"name": "cassino_player", "value": client.cookies["cassino_player"], "url": server}]
    )


def test_a_match_is_dismissed_and_put_back(page, client, live_server):
    start(client)
    hand_over(client, page, live_server)
    page.goto(live_server)
    page.get_by_role("button", name="Dismiss").click()
    expect(page.get_by_role("button", name="Put it back")).to_be_focused()
    page.reload()
    expect(page.get_by_role("link", name="Continue against easy")).to_have_count(0)
    page.get_by_role("link", name="All your unfinished matches").click()
    page.get_by_role("button", name="Put it back").click()
    expect(page.get_by_role("button", name="Dismiss")).to_be_focused()
    page.goto(live_server)
    expect(page.get_by_role("link", name="Continue against easy")).to_be_visible()


def test_moments_are_local_and_a_dailys_date_is_not(page, client, live_server, clock):
    zone = {"timezoneId": "America/Los_Angeles"}
    page.context.new_cdp_session(page).send("Emulation.setTimezoneOverride", zone)
    view = start(client, mode="daily")
    hand_over(client, page, live_server)
    clock.advance(hours=12)
    page.goto(live_server)
    expect(page.get_by_role("link", name="Finish yesterday")).to_contain_text("5:00 PM")
    expect(page.locator(".leaf")).to_have_text("Jan 2")
    page.goto(f"{live_server}/match/{view['id']}/verify")
    expect(page.locator(".lead")).to_contain_text("Jan 1, 2030, 5:00 PM")


def test_a_rematch_is_announced_in_the_review(page, client, new_client, live_server, host):
    guest, view = new_client(), start(client, mode="friends")
    path = f"/api/matches/{view['id']}"
    guest.post(f"{path}/join")
    guest.post(f"{path}/leave")
    finish(client, client.post(f"{path}/seats/1/computer", json={"level": "easy"}).json())
    when_made(guest, f"{path}/review")
    hand_over(guest, page, live_server)
    # Step 48 is the first move of the second round.
    page.goto(f"{live_server}{review_address(host, guest, view).replace('/api/reviews', '/review')}/table#48")
    expect(page.locator('[data-part="news"]')).to_contain_text("4 cards each")
    expect(page.get_by_role("button", name="Join rematch")).to_be_hidden()
    again = client.post(f"{path}/rematch").json()
    page.get_by_role("button", name="Join rematch").click()
    page.wait_for_url(f"**/match/{again['id']}")
