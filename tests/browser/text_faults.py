"""Looks for clipped and overlapping words on what a page shows, at many sizes."""

from collections import defaultdict
from pathlib import Path

SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
# The width, the height and the browser's size of text. The smallest phone is last, and so stays.
SCREENS = [
    *[(390, 844, 32), (1280, 720, 32)],
    *[(1280, 720, 16), (768, 1024, 16), (844, 390, 16), (667, 320, 16)],
    *[(412, 915, 16), (375, 667, 16), (320, 568, 16)],
]


class TextFaults:
    def __init__(self, page):
        self._page = page
        self._devtools = page.context.new_cdp_session(page)
        self._found = defaultdict(list)

    def show_on(self, width, height, text_size):
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})
        self._page.set_viewport_size({"width": width, "height": height})

    def look(self, place):
        for screen in SCREENS:
            self.show_on(*screen)
            for fault in self._page.evaluate(SCRIPT):
                self._found[f"{place}: {fault}"].append("{}x{}@{}".format(*screen))

    def __str__(self):
        return "\n".join(f"{fault} at {' '.join(screens)}" for fault, screens in self._found.items())
