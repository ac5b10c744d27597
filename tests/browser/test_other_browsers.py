"""A round in real Firefox and real WebKit, by mouse and keyboard."""

import pytest

from tests.browser.conftest import HURRY
from tests.browser.other_browsers import firefox, until, webkit

WIDTH = 500  # The narrowest that Firefox goes.
ENTER, ESCAPE = "\ue007", "\ue00c"
MIDDLE = """
  const node = document.querySelector(arguments[0]);
  if (!node) return null;
  node.scrollIntoView({block: "nearest"});
  const {x, y, width, height} = node.getBoundingClientRect();
  const middle = {x: Math.round(x + width / 2), y: Math.round(y + height / 2)};
  return node.contains(document.elementFromPoint(middle.x, middle.y)) ? middle : null;
"""
NOTE_ERRORS = """
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
"""
AT_REST = ".game:not([data-busy])"
OPEN_ACTION = ".action:enabled"


class Window:
    def __init__(self, send):
        self.send = send

    def run(self, script, *arguments):
        return self.send("execute/sync", script=script, args=arguments)

    def count(self, selector):
        return self.run("return document.querySelectorAll(arguments[0]).length", selector)

    def shows(self, selector):
        return self.run(MIDDLE, selector)

    def style(self, selector, name):
        return self.run(
            "return getComputedStyle(document.querySelector(arguments[0]))[arguments[1]]", selector, name
        )

    def click(self, selector):
        middle = until(lambda: self.shows(selector), selector)
        steps = [{"type": "pointerMove", "duration": 0, **middle}]
        steps += [{"type": step, "button": 0} for step in ("pointerDown", "pointerUp")]
        self.send("actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def press(self, key):
        steps = [{"type": step, "value": key} for step in ("keyDown", "keyUp")]
        self.send("actions", actions=[{"type": "key", "id": "keyboard", "actions": steps}])

    def skip_ahead(self):
        """True once the table is at rest, or shows the count."""
        if self.count(f"{AT_REST}, .count"):
            return True
        self.run("document.querySelector('.news').dispatchEvent(new Event('pointerdown', {bubbles: true}))")
        return False


@pytest.fixture(params=[firefox, webkit])
def window(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as send:
        send("window/rect", width=WIDTH, height=900)
        yield Window(send)


def play_a_card(window):
    """Choosing a card selects its best take; the first open action plays that, or else trails."""
    for place in range(1, window.count(".hand .piece") + 1):
        window.click(f".hand .piece:nth-child({place})")
        if window.count(OPEN_ACTION):
            return window.click(OPEN_ACTION)
    pytest.fail("No card has a move.")


def test_a_round(live_server, window):
    window.send("url", url=live_server)
    # WebKit's driver answers before the page's modules have run.
    until(lambda: window.run("return [innerWidth, document.readyState]") == [WIDTH, "complete"], "the page")
    window.click(".welcome form .primary")
    until(lambda: window.count(".hand .piece"), "the deal")
    window.run(HURRY + NOTE_ERRORS)
    until(window.skip_ahead, "the first turn")
    assert window.style(".game", "backgroundColor") == "rgb(23, 87, 63)"

    assert window.style(".menu", "display") == "none"
    window.click(".menu-button")
    until(lambda: window.shows(".menu"), "the menu")
    window.press(ESCAPE)
    assert window.style(".menu", "display") == "none"
    window.click(".menu-button")
    window.click("[data-part=settings]")
    window.click("#settings [value=dark]")
    window.click("#settings .primary")
    assert window.style(".game", "backgroundColor") == "rgb(16, 54, 42)"
    window.press("1")
    assert window.count(".hand [aria-pressed=true]") == 1
    window.press(ESCAPE)

    for _ in range(24):
        assert not window.count(".count")
        play_a_card(window)
        until(window.skip_ahead, "the next turn")
    assert window.count(".count .ledger-total td") == 2
    window.press(ENTER)
    until(lambda: window.shows(".final-points"), "the result")
    assert window.run("return window.errors") == []
