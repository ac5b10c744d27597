"""Setting up, joining and playing with friends."""

from tests.browser.tour.guide import WIDEST_NAME
from tests.web.playing import look, offered_moves, send, start


def friends(tour):
    tour.go("/friends")
    tour.find("radio", "Four, in pairs").check()
    tour.page.locator("#house-rules summary").click()
    tour.stop("setting up")
    tour.client.put("/api/me", json={"name": WIDEST_NAME})
    invited = start(tour.client, mode="friends", seats=4, partners=True)
    tour.go(f"/join/{invited['id']}")
    tour.stop_when(tour.page.get_by_text(WIDEST_NAME, exact=True), "invited")
    tour.press("Sit down")
    tour.stop_when(tour.field("Send this link"), "seated")
    tour.table.deal(mode="local")
    tour.table.open()
    tour.stop_when(tour.table.dialog, "the curtain")


def among_friends(tour):
    """A later round of a match with a friend, whose menu is the longest."""
    table, client = tour.table, tour.client
    client.put("/api/me", json={"name": WIDEST_NAME})
    view = table.deal(mode="friends")
    client.post(f"/api/matches/{view['id']}/join", json={})
    while (view := table.view())["round"] == 1:
        if view["turn"] == view["seat"]:
            table.post(view)
        else:
            theirs = look(client, view).json()
            send(client, theirs, offered_moves(theirs)[0])
    table.open()
    tour.stop("among friends")
    tour.part("menu-button").click()
    tour.press("Leave")
    tour.stop_at_dialog("leaving")


PAGES = [friends]
VARIATIONS = {"among_friends": among_friends}
