"""Challenges and clubs, from the invitation to the comparison."""

from tests.browser.tour.guide import WIDEST_NAME
from tests.web.playing import offered_moves, send, start


def challenges_and_clubs(tour):
    client, page = tour.client, tour.page
    client.put("/api/me", json={"name": WIDEST_NAME})
    club = client.post("/api/clubs", json={"name": WIDEST_NAME}).json()["id"]
    view = start(client)
    send(client, view, offered_moves(view)[-1])
    client.post(f"/api/matches/{view['id']}/resign")
    token = client.post(f"/api/matches/{view['id']}/challenge").json()["challenge"]
    for shown in (f"challenges/{token}", f"tables/{start(client, mode='friends')['id']}"):
        client.put(f"/api/clubs/{club}/shown/{shown}")
    tour.visit(f"/club/{club}", f"/challenge/{token}")

    page.request.post(f"{tour.table.server}/api/clubs/{club}/join")
    view = tour.table.post(tour.table.deal(mode="challenge", challenge=token))
    page.request.post(f"{tour.table.server}/api/matches/{view['id']}/resign")
    client.post(f"/api/matches/{start(client, mode='daily')['id']}/resign")
    tour.monkeypatch.setattr(tour.host.thinker, "_in_worker", lambda job, *args: job(*args))
    tour.become_the_client()
    tour.visit("/challenges", "/clubs", f"/challenge/{token}")
    tour.find("link", "See where your play parted").click()
    tour.stop_when(page.locator(".preference.is-made"), "a comparison")
    tour.visit(f"/club/{club}")
    tour.press("Remove")
    tour.stop_at_dialog("removing a member")


PAGES = [challenges_and_clubs]
