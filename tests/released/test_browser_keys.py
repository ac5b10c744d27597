"""What the release left in a browser's `localStorage` is still read, and written in the same form."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

SETTINGS = {
    "speed": "quick",
    "sound": "on",
    "counting": "on",
    "deck": "four-colour",
    "theme": "dark",
}


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        quiet = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)


@pytest.fixture
def page(chromium, live_server):
    with chromium.new_context(
        base_url=live_server, reduced_motion="reduce", service_workers="block"
    ) as context:
        page = context.new_page()
        page.goto("/healthz")
        yield page


def keep(page, key, value):
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, json.dumps(value)])


def kept(page, key):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", key))


def test_settings(page):
    others = {"keys": "off", "lesson": "raising", "lessons": "done", "unknown": 1}
    keep(page, "cassino.settings.v1", SETTINGS | others)
    page.goto("/")
    page.get_by_role("button", name="Settings").click()
    for name, value in SETTINGS.items():
        expect(page.locator(f"dialog[open] input[name={name}][value={value}]")).to_be_checked()
    page.get_by_role("radio", name="Light").check()
    assert kept(page, "cassino.settings.v1") == SETTINGS | others | {"theme": "light"}

    with page.expect_request(re.compile("lessons/raising")):
        page.goto("/learn")


def test_hashes_and_an_unsent_move(page):
    view = page.request.post("/api/matches", data={"mode": "solo"}).json()
    earlier = {"id": "0123456789abcdef", "hash": "ab" * 32, "ply": 0}
    unsent = {"ply": 0, "move": f"{view['hand'][0]} trail"}
    keep(page, "cassino.hashes.v1", [earlier])
    keep(page, f"cassino.unsent.v1.{view['id']}", unsent)
    with page.expect_response("**/moves") as sent:
        page.goto(f"/match/{view['id']}")
    assert (sent.value.request.post_data_json, sent.value.status) == (unsent, 200)
    page.wait_for_function("id => localStorage['cassino.hashes.v1'].includes(id)", arg=view["id"])
    old, new = kept(page, "cassino.hashes.v1")
    assert (old, new) == (earlier, {"id": view["id"], "hash": view["seed_hash"], "ply": new["ply"]})
