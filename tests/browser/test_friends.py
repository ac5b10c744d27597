"""Setting up a table, inviting friends to it, and sharing one device."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from cassino.web.friends.pages import is_loopback
from tests.browser.table_page import PATIENCE_MS
from tests.web.playing import look, start


def choose(page, *names):
    for name in names:
        page.get_by_role("radio", name=name, exact=True).check()


def switch(page, name):
    return page.get_by_role("checkbox", name=re.compile(f"^{name}"))


def begin(table):
    table.action("Deal").click()
    table.page.wait_for_url("**/match/*")
    table.match_id = table.page.url.rpartition("/")[2]
    return table.view()


def test_house_rules_are_summarised_refused_remembered_and_dealt(page, table):
    page.goto(f"{table.server}/friends")
    summary = page.get_by_role("region", name="Your game")
    choose(page, "The computer", "Four, in pairs", "Spade")
    page.get_by_label("Seat 3, with you").select_option("easy")
    expect(summary).to_contain_text("The match goes to 61 points.")
    page.get_by_text("House rules", exact=True).click()
    switch(page, "Aces high").check()
    expect(page.get_by_role("alert")).to_contain_text("Aces high needs Royal")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(page.locator("#begin")).to_be_disabled()
    switch(page, "Royal").check()
    page.get_by_label("Points to win").fill("31")
    expect(summary).to_contain_text("The match goes to 31 points.")

    page.reload()
    expect(switch(page, "Aces high")).to_be_visible()
    view = begin(table)
    assert [player["level"] for player in view["players"]] == [None, "medium", "easy", "medium"]
    assert (view["partners"], view["target"], view["values"]["K"]) == (True, 31, 13)
    with page.expect_navigation():
        page.evaluate("location.assign('/rules')")
    expect(page.locator("article section").first.get_by_role("listitem")).to_have_text(view["summary"])


def test_another_game_keeps_the_house_rules_that_were_set(page, table):
    page.goto(f"{table.server}/friends")
    choose(page, "The computer", "Spade")
    page.get_by_text("House rules", exact=True).click()
    switch(page, "Royal").check()
    page.get_by_label("Points to win").fill("31")
    choose(page, "Draw")
    page.reload()
    choose(page, "Twenty-one")
    view = begin(table)
    assert (view["rules"], view["house"], view["target"]) == ("twenty-one", {"royal": True}, 31)

    page.goto(f"{table.server}/friends")
    table.action("Clear my changes").click()
    view = begin(table)
    assert (view["rules"], view["house"], view["target"]) == ("twenty-one", {}, 21)


@pytest.mark.parametrize("typed", ["Ann", "A" * 99])
def test_a_name_being_typed_outlives_the_last_guest_sitting_down(page, table, client, typed):
    view = table.deal(mode="friends")
    page.goto(f"{table.server}/join/{view['id']}")
    page.get_by_label("Your name").fill(typed)
    client.post(f"/api/matches/{view['id']}/join")
    if typed != "Ann":
        expect(page.locator("#sit").get_by_role("alert")).not_to_be_empty()
        page.get_by_label("Your name").fill("Ann")
        table.action("Save and play").tap()
    page.wait_for_url("**/match/*")
    assert look(client, view).json()["players"][0]["name"] == "Ann"


def test_a_guest_is_told_that_the_host_has_left(page, table, client):
    view = start(client, mode="friends")
    page.goto(f"{table.server}/join/{view['id']}")
    expect(table.action("Sit down")).to_be_visible()
    client.post(f"/api/matches/{view['id']}/leave")
    expect(page.get_by_role("heading", name="This table has closed")).to_be_visible()
    expect(table.action("Sit down")).to_have_count(0)
    expect(page.get_by_role("link", name="Set up your own table")).to_be_visible()


def test_a_host_sees_seats_fill_and_gives_the_last_to_the_computer(page, table, client):
    page.goto(f"{table.server}/friends")
    choose(page, "Three", "Royal")
    expect(page.locator("#preset-note")).to_contain_text("Jacks count 11")
    expect(page.locator("#preset-note")).to_be_in_viewport(ratio=1)
    expect(table.action("Make the table")).to_be_in_viewport(ratio=1)
    table.action("Make the table").click()
    expect(page.get_by_role("heading", name="Waiting for 2 more")).to_be_visible()
    expect(page.get_by_label("Send this link")).to_have_value(page.url)
    expect(page.get_by_text("opens only on this computer")).to_be_visible()
    expect(page.get_by_alt_text("QR code")).to_have_count(0)
    expect(page.locator("#seats")).to_be_in_viewport(ratio=1)
    client.put("/api/me", json={"name": "<b>Ann</b>"})
    view = client.post(page.url.replace("/join/", "/api/matches/") + "/join").json()
    expect(page.get_by_role("region", name="At the table")).to_contain_text("<b>Ann</b>")
    page.get_by_label("level").select_option("easy")
    table.action("Add computer").click()
    page.wait_for_url("**/match/*")
    assert [player["level"] for player in look(client, view).json()["players"]] == [None, None, "easy"]


def test_a_nameless_guest_whose_reply_is_lost_gets_one_seat(page, table, client, on_a_network):
    def lose_the_reply(route):
        cookie = route.request.all_headers().get("cookie", "")
        httpx.post(route.request.url, headers={"cookie": cookie}, trust_env=False).raise_for_status()
        route.abort()

    view = start(client, mode="friends", seats=3)
    page.goto(f"{table.server}/join/{view['id']}")
    expect(table.action("Sit down")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("status")).to_contain_text(f"Join {client.get('/api/me').json()['name']} for")
    name = page.get_by_label("Your name").get_attribute("placeholder")
    page.route("**/join", lose_the_reply, times=1)
    with page.expect_event("requestfailed"):
        table.action("Sit down").tap()
    # The button says "Save" if the page has meanwhile found out by itself.
    table.action("(Sit down|Save)").tap()
    expect(page.get_by_role("heading", name="Waiting for one more")).to_be_visible()
    assert [player["name"] for player in look(client, view).json()["players"]] == ["You", name, "Free seat"]

    page.get_by_text("scan a QR code").tap()
    page.get_by_role("img", name="QR code").evaluate("picture => picture.decode()")


def test_a_latecomer_is_turned_away_politely(page, live_server, client, new_client):
    view = start(client, mode="friends")
    new_client().post(f"/api/matches/{view['id']}/join")
    page.goto(f"{live_server}/match/{view['id']}")
    expect(page.get_by_role("heading", name="This table is full")).to_be_visible()
    expect(page.get_by_role("button", name="Sit")).to_have_count(0)


def test_a_seat_that_was_left_and_handed_over_can_be_taken_back(page, table, client):
    view = table.deal(mode="friends")
    path = f"/api/matches/{view['id']}"
    client.post(f"{path}/join")
    table.open()
    table.from_menu("Leave")
    table.dialog.get_by_role("button", name="Leave").tap()
    expect(page.get_by_role("link", name="Continue with friends")).to_be_visible()
    assert client.post(f"{path}/seats/0/computer", json={"level": "easy"}).status_code == 200

    page.route("**/stream?*", lambda route: route.fulfill(status=503), times=1)
    table.open()
    table.action("Take my seat back").tap()
    expect(table.action("Take my seat back")).to_be_hidden()
    client.post(f"{path}/leave")
    expect(page).to_have_title(re.compile("who is away"))
    table.action("Let the computer play").tap()
    expect(page).to_have_title(re.compile("^Your turn"))
    assert [player["stand_in"] for player in table.view()["players"]] == [False, True]


@pytest.mark.parametrize("house", ["{", "[1]", '{"seats": 3}', '{"name": 1}', '{"target": 5}'])
def test_rules_that_cannot_be_summarised_are_refused(client, house):
    reply = client.get("/api/rules/summary", params={"house": house})
    assert (reply.status_code, list(reply.json())) == (422, ["error"])


def test_only_links_to_this_computer_get_advice():
    own = ["localhost", "game.localhost", "127.0.0.1", "::1", "0.0.0.0"]
    assert list(filter(is_loopback, [*own, "192.168.1.5", "localhost.example.org"])) == own


def test_each_of_two_on_a_device_is_offered_a_review(page, table):
    view = table.deal(mode="local", house={"target": None})
    moves = f"{table.server}/api/matches/{view['id']}/moves"
    while not view["over"]:
        view = page.request.post(moves, data={"ply": view["ply"], "move": f"{view['hand'][0]} trail"}).json()
    table.open()
    expect(table.dialog).to_be_visible(timeout=PATIENCE_MS)
    for seat in (0, 1):
        review = table.dialog.get_by_role("link", name=f"Review Player {seat + 1}")
        expect(review).to_have_attribute("href", f"/match/{view['id']}/review?seat={seat}")
