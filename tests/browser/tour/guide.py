"""What every leg of the tour is given."""

import re
from dataclasses import dataclass

from playwright.sync_api import expect

from cassino.web.language import LANGUAGE_COOKIE
from tests.browser.table_page import PATIENCE_MS, TablePage

SMALLEST_PHONE = {"width": 320, "height": 568}
WIDEST_NAME = "W" * 24
SHORT = {"target": None}


@dataclass
class Tour:
    table: TablePage
    client: object
    host: object
    clock: object
    monkeypatch: object

    def take(self, leg, look, words=str):
        """`look` gets the name of each place. `words` puts English into the language of the pages."""
        self.page, self.words, self._look = self.table.page, words, look
        self.page.set_viewport_size(SMALLEST_PHONE)
        self.table.hand = self.find("group", "Your hand")
        leg(self)

    def stop(self, place):
        self._look(place)

    def go(self, path):
        self.page.goto(self.table.server + path)

    def become_the_client(self):
        cookies = self.client.cookies.items()
        self.page.context.add_cookies(
            [{"name": name, "value": value, "url": self.table.server} for name, value in cookies]
        )

    def become_a_stranger(self):
        """One who reads the same language."""
        self.page.context.clear_cookies(name=re.compile(f"^(?!{LANGUAGE_COOKIE}$)"))

    def visit(self, *paths):
        for path in paths:
            self.go(path)
            self.stop(path)

    def find(self, role, name):
        return self.page.get_by_role(role, name=self.words(name)).first

    def field(self, label):
        return self.page.get_by_label(self.words(label))

    def part(self, name):
        return self.page.locator(f'[data-part="{name}"]')

    def press(self, name):
        self.find("button", name).click()

    def stop_when(self, locator, place):
        expect(locator).to_be_visible(timeout=PATIENCE_MS)
        self.stop(place)

    def stop_at_dialog(self, place, holding="h2, h3"):
        self.stop_when(self.table.dialog.locator(holding).first, place)
        self.page.keyboard.press("Escape")

    def stop_at_menu_item(self, name):
        self.part("menu-button").click()
        self.part(name).click()
        self.stop_at_dialog(name)
