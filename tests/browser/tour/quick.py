"""Waiting for a quick match, playing against its clock, and resigning."""

from tests.browser.tour.guide import WIDEST_NAME
from tests.web.playing import start


def quick(tour):
    table = tour.table
    tour.client.put("/api/me", json={"name": WIDEST_NAME})
    waiting = table.deal(mode="quick")
    tour.clock.advance(seconds=15)
    tour.go(f"/match/{waiting['id']}")
    tour.stop_when(tour.part("computer"), "waiting for a stranger")
    tour.part("computer").click()
    tour.page.wait_for_selector(".queue-strip + .game:not([data-busy])")
    tour.stop("playing meanwhile")
    tour.go("/rules")
    start(tour.client, mode="quick")
    table.view()
    table.open()
    tour.stop_when(
        tour.part("clock-0").or_(tour.part("clock-1")).locator("visible=true"), "against the clock"
    )
    tour.part("menu-button").click()
    tour.press("Resign")
    tour.stop_at_dialog("resigning")


PAGES = [quick]
