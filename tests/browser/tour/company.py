"""Reactions, series, watching, and naming two on one device."""

from tests.browser.tour.guide import WIDEST_NAME


def company(tour):
    table, client = tour.table, tour.client
    client.put("/api/me", json={"name": WIDEST_NAME})
    first = f"/api/matches/{table.deal(mode='friends')['id']}"
    client.post(f"{first}/join")
    client.put(f"{first}/watching", json={"allowed": True})
    client.post(f"{first}/resign")
    table.open()
    tour.stop_when(table.dialog.locator(".series"), "a series")
    table.match_id = client.post(f"{first}/rematch").json()["id"]
    table.open()
    tour.page.locator(".series-greeting").evaluate("node => node.remove()")  # It would go in a moment.
    tour.press("Reactions and company")
    tour.find("checkbox", "Let others watch").check()
    tour.stop_when(tour.page.locator(".company-switch .button"), "reactions")
    tour.visit("/me")
    tour.become_a_stranger()
    tour.go(f"/watch/{table.match_id}")
    tour.stop_when(tour.page.locator(".is-watching:not([data-busy])"), "watching")
    tour.go("/friends")
    tour.find("radio", "Two on this device").check()
    tour.find("radio", "Four, in pairs").check()
    tour.stop("naming two")


PAGES = [company]
