"""The hash on the table, and the page that checks it."""

import hashlib
import re

import pytest
from playwright.sync_api import expect

from cassino.game.cards import PACK, codes
from cassino.game.record import read_record
from tests.playing import shuffled_pack


def finish(table, view):
    while not view["over"]:
        view = table.post(view)
    table.open()
    return view


def expect_verdict(page, words):
    expect(page.get_by_role("heading", level=1)).to_have_text(words)


def test_the_hash_seen_at_the_start_verifies_the_match_without_the_browsers_crypto(table, page):
    page.add_init_script("delete Crypto.prototype.subtle")
    view = table.deal()
    table.open()
    table.from_menu("Fair deal")
    expect(table.dialog).to_contain_text(view["seed_hash"])
    view = finish(table, view)
    table.action("Continue").tap()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download record").tap()
    assert read_record(download.value.path().read_bytes()).match.seed.hex() == view["seed"]
    page.get_by_role("link", name="Verify this match").tap()
    expect_verdict(page, "The deals check out")

    page.evaluate("localStorage.clear()")
    page.reload()
    expect_verdict(page, "The deals match the seed")


@pytest.mark.parametrize("lie", ["cards", "hash", "hash at the start"])
def test_a_server_that_lies_is_caught(table, page, lie):
    view = table.deal()
    if lie == "hash at the start":
        page.route(
            f"**/api/matches/{view['id']}",
            lambda route: route.fulfill(json={**view, "seed_hash": "0" * 64}),
            times=1,
        )
    table.open()
    finish(table, view)
    address = f"{table.server}/match/{view['id']}/verify"
    html = page.request.get(address).text()
    if lie == "cards":
        html = re.sub(r'(data-dealt=")(..)(.*?data-dealt=")(..)', r"\1\4\3\2", html, count=1, flags=re.DOTALL)
    elif lie == "hash":
        html = html.replace(view["seed_hash"], "0" * 64)
    page.route(address, lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(address)
    expect_verdict(page, "This match does not verify")


def test_the_browsers_hash_and_shuffle_are_the_servers(page, live_server, seeds):
    page.goto(live_server)
    messages = [bytes(range(length)) for length in range(130)]
    chosen = [seeds.numbered(number) for number in range(50)]
    shuffling = {"cards": codes(PACK), "redeal": None}
    hashes, packs = page.evaluate(
        """async ([messages, seeds, shuffling]) => {
            const { seedHash, shuffledPack } = await import("/static/js/pages/verify/shuffle.js");
            const packs = seeds.map((seed, index) => shuffledPack(seed, index + 1, shuffling));
            return [messages.map(seedHash), packs];
        }""",
        [[message.hex() for message in messages], [seed.hex() for seed in chosen], shuffling],
    )
    assert hashes == [hashlib.sha256(message).hexdigest() for message in messages]
    assert packs == [codes(shuffled_pack(seed, number)) for number, seed in enumerate(chosen, start=1)]


def test_a_dailys_result_offers_sharing_and_says_when_it_can_be_verified(table, page, context):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    view = finish(table, table.deal("medium", mode="daily"))
    expect(table.dialog).to_contain_text("the record open on")
    expect(table.action("Rematch")).to_have_count(0)
    table.action("Share").tap()
    expect(table.action("Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").startswith(view["daily"]["share"])
    with page.expect_navigation() as arrival:
        page.get_by_role("link", name="Leaderboard").tap()
    assert arrival.value.ok
