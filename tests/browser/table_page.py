"""The table as a player meets it: by roles, names and taps."""

import re

from playwright.sync_api import expect

from tests.web.playing import AS_THE_PAGE

RANKS = {"A": "ace", "T": "10", "J": "jack|knave", "Q": "queen|knight", "K": "king"}
SUITS = {"C": "clubs", "D": "diamonds|coins", "H": "hearts|cups", "S": "spades|swords"}
PATIENCE_MS = 30_000


def name_of(card):
    """In either pack."""
    return re.compile(f"^({RANKS.get(card[0], card[0])}) of ({SUITS[card[1]]})")


def name_of_build(total):
    return re.compile(f"build of {total},")


def boldest_move(view):
    """A raise if there is one, or else a build, a take or a trail: (card, action, loose cards, move)."""
    options = [
        (card, action, loose.split(), move)
        for card, choice in view["choices"].items()
        for action in choice["actions"] or []
        for loose, move in action["moves"].items()
    ]
    return min(options, key=lambda option: ["raise", "build", "take", "trail"].index(option[1]["kind"]))


def own_moves(view):
    return [event["move"] for event in view["events"] if event["type"] == "move" and event["seat"] == 0]


class TablePage:
    def __init__(self, page, server, match_id=None):
        self.page = page
        self.server = server
        self.match_id = match_id
        self.hand = page.get_by_role("group", name="Your hand")
        self.middle = page.get_by_role("group", name="Table", exact=True)
        self.dialog = page.get_by_role("dialog")
        self.news = page.locator(".news")
        self.notice = page.get_by_role("status")
        self.note = page.locator(".note")

    def deal(self, level="easy", rules="classic", **settings):
        """Start a match without opening it, and return its view."""
        body = {"mode": "solo", "level": level, "rules": rules, **settings}
        view = self.page.request.post(f"{self.server}/api/matches", data=body, headers=AS_THE_PAGE).json()
        self.match_id = view["id"]
        return view

    def open(self):
        self.page.goto(f"{self.server}/match/{self.match_id}")
        self.wait()

    def wait(self):
        """Skip ahead until the table is at rest, or a dialog wants an answer."""
        self.news.dispatch_event("pointerdown")
        self.page.wait_for_selector(".game:not([data-busy]), dialog[open]", timeout=PATIENCE_MS)

    def play_in_real_time(self):
        self.page.evaluate("window.inRealTime = true")

    def look_away(self, hidden=True):
        """A browser that is driven has no tabs in the background, so the page is told that it is one."""
        self.page.evaluate(
            """value => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def view(self):
        return self.page.request.get(f"{self.server}/api/matches/{self.match_id}", headers=AS_THE_PAGE).json()

    def post(self, view):
        """Play the boldest move behind the page's back, and return the next view."""
        body = {"ply": view["ply"], "move": boldest_move(view)[-1]}
        return self.page.request.post(
            f"{self.server}/api/matches/{self.match_id}/moves", data=body, headers=AS_THE_PAGE
        ).json()

    def post_until_last_card(self, view):
        while view["deals_left"] or len(view["hand"]) > 1:
            view = self.post(view)
        return view

    def held(self, card):
        return self.hand.get_by_role("button", name=name_of(card))

    def loose(self, card):
        return self.middle.get_by_role("button", name=name_of(card))

    def build(self, total):
        return self.middle.get_by_role("button", name=name_of_build(total))

    def action(self, label):
        return self.page.get_by_role("button", name=re.compile(f"^{label}"))

    def from_menu(self, label):
        self.action("Menu").tap()
        self.action(label).tap()

    def select(self, card, loose=(), builds=()):
        """Tap a card in the hand, and then whatever it takes to leave just these selected."""
        self.held(card).tap()
        wanted = [*map(name_of, loose), *map(name_of_build, builds)]
        pieces = self.middle.get_by_role("button")
        states = pieces.evaluate_all("nodes => nodes.map(n => [n.ariaLabel, n.ariaPressed === 'true'])")
        assert all(any(name.search(label) for label, _ in states) for name in wanted), states
        # The unwanted go first, since adding to a whole take of one set would turn to another.
        for index, (label, is_selected) in sorted(enumerate(states), key=lambda piece: not piece[1][1]):
            if is_selected != any(name.search(label) for name in wanted):
                pieces.nth(index).tap()

    def wait_for_gestures(self):
        """They load once the hand has opened."""
        expect(self.hand.get_by_role("button").first).to_be_enabled()
        self.page.evaluate("import('/static/js/table/input/gestures.js').then(() => {})")

    def tap_again(self, card):
        """Tap a selected card, after long enough that it is no double tap."""
        self.wait_for_gestures()
        self.page.evaluate(
            "import('/static/js/shared/double-tap.js').then(({ moment }) => moment()).then(() => {})"
        )
        self.held(card).tap()

    def tap_boldest(self, view):
        """Play the boldest move by tapping, and return its kind and notation."""
        card, action, loose, move = boldest_move(view)
        self.select(card, loose, action["builds"])
        self.action(action["label"]).tap()
        return action["kind"], move

    def tap_trail(self, move):
        self.held(move[:2]).tap()
        self.page.locator('[data-part="trail"] button').tap()

    def expect_to_show(self, view):
        expect(self.hand.get_by_role("button")).to_have_count(len(view["hand"]))
        expect(self.middle.get_by_role("button")).to_have_count(len(view["table"]) + len(view["builds"]))
        for piece in [*map(self.held, view["hand"]), *map(self.loose, view["table"])]:
            expect(piece).to_be_enabled()

    def places(self):
        """Where each thing on the table lies, by its name."""
        return self.middle.get_by_role("button").evaluate_all(
            "nodes => Object.fromEntries(nodes.map(n => [n.ariaLabel, [n.offsetLeft, n.offsetTop]]))"
        )
