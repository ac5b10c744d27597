"""Render the pictures that shared links show, from previews.html and the site's own cards and birds."""

import shutil
from pathlib import Path
from urllib.parse import urlsplit

from jinja2 import Environment, FileSystemLoader
from playwright.sync_api import Route, sync_playwright

from cassino.display.packs import pack_of
from cassino.hosting.games import GAMES

TOOLS = Path(__file__).parent
WEB = TOOLS.parent / "src" / "cassino" / "web"


def answer(route: Route) -> None:
    """No server is needed, and nothing leaves this process."""
    path = urlsplit(route.request.url).path
    if path == "/":
        jinja = Environment(loader=FileSystemLoader([TOOLS, WEB / "templates"]), autoescape=True)
        jinja.globals |= {"pack_of": pack_of, "games": GAMES, "_": str}
        route.fulfill(body=jinja.get_template("previews.html").render(), content_type="text/html")
    else:
        route.fulfill(path=WEB / path.lstrip("/"))


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1200, "height": 630})
        page.route("**/*", answer)
        page.goto("http://previews.invalid/", wait_until="networkidle")
        for picture in page.locator("section").all():
            file = WEB / "static" / "img" / "previews" / f"{picture.get_attribute('id')}.jpg"
            picture.screenshot(path=file, quality=80)
            print(file)


if __name__ == "__main__":
    main()
