"""Time the wait between a player's turns, and count their taps: python benchmarks/pace.py

Today's daily is played twice in Chromium, in real time and with the same moves: by the buttons at normal
speed, and by dragging at quick speed. A wait runs from the move until the hand opens again, through any new
deal. The time for which a count is on the screen is the player's own, and is left out.
"""

import argparse
import json
import shutil
import statistics
import sys
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Locator, Page, sync_playwright
from serving import AS_THE_PAGE, View, scratch_database, serving

TARGETS_MS = {"normal": 1500, "quick": 700}
AT_REST = ".game:not([data-busy])"
STOPWATCH = """() => {
  window.waits = [];
  const game = document.querySelector(".game");
  let [since, wasBusy] = [null, false];
  new MutationObserver(() => {
    const isBusy = game.hasAttribute("data-busy");
    if (isBusy && !wasBusy) waits.push(0);
    if (since !== null) waits[waits.length - 1] += performance.now() - since;
    [since, wasBusy] = [isBusy && !document.querySelector("dialog[open]") ? performance.now() : null, isBusy];
  }).observe(document.body, { subtree: true, attributeFilter: ["data-busy", "open"], childList: true });
}"""
# The table ignores taps for a moment where a dialog or a button has just been.
UNGUARDED = """() => !document.documentElement.style.pointerEvents"""


class Choice(NamedTuple):
    card: str
    label: str
    targets: list[str]


def choose(view: View) -> Choice:
    """The biggest of the best takes, or else a build, or else a trail."""
    options: list[tuple[Any, Choice]] = []
    for card, choice in view["choices"].items():
        if best := choice["best"]:
            targets = [*best["loose"], *map(str, best["builds"])]
            options.append(((2, len(targets)), Choice(card, "Take", targets)))
        for action in choice["actions"] or []:
            targets = [*min(action["moves"], key=len).split(), *map(str, action["builds"])]
            if action["kind"] != "take":
                options.append(((action["kind"] != "trail", 0), Choice(card, action["label"], targets)))
    return max(options)[1]


def piece(page: Page, name: str) -> Locator:
    return page.locator(f'.piece:is([data-card="{name}"], [data-total="{name}"])')


def drag(page: Page, choice: Choice) -> None:
    held = piece(page, choice.card)
    if choice.targets:
        held.drag_to(piece(page, choice.targets[0]))
    else:
        held.drag_to(page.locator('[data-part="table"]'), target_position={"x": 8, "y": 8})


def play(page: Page, choice: Choice, by_dragging: bool) -> int:
    """Make the move, and return the taps that it took. A drag counts as one."""
    turns = page.evaluate("waits.length")
    if by_dragging:
        drag(page, choice)
    else:
        piece(page, choice.card).click()
    if page.evaluate("waits.length") > turns:
        return 1
    selected = page.locator('[data-part="table"] [aria-pressed="true"]').evaluate_all(
        "pieces => pieces.map(({ dataset }) => dataset.card ?? dataset.total)"
    )
    changes = set(selected) ^ set(choice.targets) if choice.label != "Trail" else set()
    for name in changes:
        piece(page, name).click()
    page.get_by_role("button", name=choice.label, exact=True).click()
    return len(changes) + 2


def play_daily(browser: Browser, server: str, speed: str, rounds: int) -> tuple[list[float], int]:
    with browser.new_context(viewport={"width": 390, "height": 844}, service_workers="block") as context:
        context.add_init_script(f"localStorage['cassino.settings.v1'] = '{json.dumps({'speed': speed})}'")
        page = context.new_page()
        view = page.request.post(f"{server}/api/matches", data={"mode": "daily"}, headers=AS_THE_PAGE).json()
        page.goto(f"{server}/match/{view['id']}")
        page.wait_for_selector(AT_REST)
        page.wait_for_load_state("networkidle")
        page.evaluate(STOPWATCH)
        taps = 0
        while not view["over"] and view["round"] <= rounds:
            page.wait_for_function(UNGUARDED)
            with page.expect_response("**/moves") as answer:
                taps += play(page, choose(view), by_dragging=speed == "quick")
            before, view = view, answer.value.json()
            if view["over"] or view["round"] > before["round"]:
                page.get_by_role("button", name="Continue").click()
                taps += 1
            page.wait_for_selector(AT_REST)
        return page.evaluate("waits"), taps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=99, help="stop after so many; by default, at the end")
    rounds = parser.parse_args().rounds
    is_slow = False
    with scratch_database() as database, serving(database) as (_, server), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        for (speed, target), way in zip(TARGETS_MS.items(), ["the buttons", "dragging"], strict=True):
            waits, taps = play_daily(browser, server, speed, rounds)
            mean = statistics.mean(waits)
            is_slow |= mean > target
            print(
                f"{speed}: {len(waits)} waits of {mean:.0f} ms on average (target {target}), "
                f"median {statistics.median(waits):.0f}, {sum(waits) / 1000:.0f} s in all; "
                f"{taps} taps by {way}"
            )
    sys.exit(is_slow)


if __name__ == "__main__":
    main()
