"""Weigh the table's first load, and time selecting on a slow network: python benchmarks/table.py

Each position has 12 loose cards, left by two players who only trail. It is put in place of a real match's.
"""

import shutil
import statistics
import sys
from typing import Any

from playwright.sync_api import Page, Request, sync_playwright
from serving import AS_THE_PAGE, scratch_database, serving

from cassino.display.choices import choices
from cassino.game.cards import codes
from cassino.game.match import Match
from cassino.game.notation import read_move
from cassino.game.rules import Rules
from cassino.text import ENGLISH

LOOSE_CARDS = 12
POSITIONS = 8
DELAY_MS = 150
TARGET_MS = 50
TARGET_BYTES = 170_000
AT_REST = ".game:not([data-busy])"

NOTE_FIRST_REST = """new MutationObserver(() => {
  if (document.querySelector(".hand button:enabled")) window.playableAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-busy"] })"""
ASKED_FOR_LATER = """performance.getEntriesByType("resource")
  .filter(({ startTime }) => startTime > playableAt).map(({ name }) => name)"""

# From the click until the frame that shows it has been drawn.
TIME_A_TAP = """async (piece) => {
  const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  await frame();
  const [before, start] = [piece.ariaPressed, performance.now()];
  piece.click();
  await frame();
  if (piece.ariaPressed === before) throw new Error("The tap changed nothing");
  return performance.now() - start;
}"""


def crowded_position(number: int) -> dict[str, Any]:
    match = Match(Rules.named("classic"), number.to_bytes(32))
    while len(match.view(0).table) < LOOSE_CARDS:
        match.play(read_move(f"{match.view(match.ply % 2).hand[0]} trail"))
    view = match.view(0)
    offered = choices(view, ENGLISH)
    if any(choice["actions"] is None for choice in offered.values()):
        sys.exit(f"Position {number} would wait for the server to open its actions")
    return {"hand": codes(view.hand), "table": codes(view.table), "choices": offered, "events": []}


def first_load_bytes(page: Page, address: str) -> tuple[int, int]:
    """What is asked for before the hand first opens, and what follows unprompted."""
    fetched: list[Request] = []
    page.on("requestfinished", lambda request: fetched.append(request))
    page.add_init_script(NOTE_FIRST_REST)
    page.goto(address)
    page.wait_for_selector(AT_REST)
    page.wait_for_timeout(1000)
    later = set(page.evaluate(ASKED_FOR_LATER))
    weights = {False: 0, True: 0}
    for request in fetched:
        size = request.sizes()
        weights[request.url in later] += size["responseBodySize"] + size["responseHeadersSize"]
    return weights[False], weights[True]


def tap_times(page: Page, view: dict[str, Any]) -> list[float]:
    """Choose each hand card in turn, and with it every loose card."""
    page.route(f"**/api/matches/{view['id']}", lambda route: route.fulfill(json=view))
    # The server knows nothing of this position, so its exact reasons never come.
    page.route("**/selection?*", lambda _: None)
    page.reload()
    page.wait_for_selector(AT_REST)
    loose = page.locator(".table > button").all()
    taps = [piece for held in page.locator(".hand > button").all() for piece in [held, *loose]]
    return [piece.evaluate(TIME_A_TAP) for piece in taps]


def main() -> None:
    with (
        scratch_database() as database,
        serving(database) as (_, server),
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        page = browser.new_page(viewport={"width": 390, "height": 844}, service_workers="block")
        view = page.request.post(
            f"{server}/api/matches", data={"mode": "solo", "level": "easy"}, headers=AS_THE_PAGE
        ).json()
        weight, later = first_load_bytes(page, f"{server}/match/{view['id']}")
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        slow = {"offline": False, "latency": DELAY_MS, "downloadThroughput": -1, "uploadThroughput": -1}
        network.send("Network.emulateNetworkConditions", slow)
        times = [ms for number in range(POSITIONS) for ms in tap_times(page, view | crowded_position(number))]
    usual, slow_tap = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"First load: {weight / 1000:.0f} kB (target {TARGET_BYTES // 1000}), then {later / 1000:.0f} kB")
    print(f"{len(times)} taps: median {usual:.0f} ms, 95% within {slow_tap:.0f} ms (target {TARGET_MS})")
    sys.exit(weight >= TARGET_BYTES or slow_tap >= TARGET_MS)


if __name__ == "__main__":
    main()
