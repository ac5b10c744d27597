"""Choosing a game, and staying with it."""

from playwright.sync_api import expect

from cassino.game.rules import Rules
from cassino.game.shuffle import shuffles

THREE_KINGS = 847
"""A seed whose first table in Scopa is dealt again."""


def test_a_chosen_game_is_played_verified_and_remembered(page, live_server, seeds):
    def choose(name):
        page.get_by_role("navigation", name="Games").get_by_role("link", name=name, exact=True).tap()

    def expect_to_play(name):
        play = page.get_by_role("button", name=f"Play {name}")
        expect(play).to_be_visible()
        page.wait_for_load_state()
        return play

    scopa = Rules.named("scopa")
    assert scopa.redeals(next(shuffles(scopa.family.pack, seeds.numbered(THREE_KINGS), 1))[:4])
    seeds.choose(THREE_KINGS)
    page.goto(live_server)
    choose("Scopa")
    expect_to_play("Scopa")
    page.go_back()
    expect_to_play("Cassino")
    choose("Scopa")
    expect_to_play("Scopa").tap()
    page.wait_for_url("**/match/*")
    match = page.url.removeprefix(live_server)
    assert page.request.post(f"{live_server}/api{match.replace('match', 'matches')}/resign").ok
    page.goto(f"{live_server}{match}/verify")
    expect(page.get_by_text("All 40 cards match")).to_be_visible()

    page.goto(live_server)
    expect_to_play("Scopa")
    choose("Cassino")
    expect_to_play("Cassino")
    page.goto(f"{live_server}/clubs")
    expect(page.get_by_role("link", name="Leaderboard", exact=True)).to_have_attribute("href", "/leaderboard")


def test_each_games_table_is_set_up_by_its_own_choices(page, live_server):
    page.goto(f"{live_server}/scopa/friends")
    page.get_by_role("radio", name="Three").check()
    page.get_by_text("House rules", exact=True).tap()
    page.get_by_role("checkbox", name="Napola").check()
    page.goto(f"{live_server}/scopone/friends")
    expect(page.get_by_label("Seat 4")).to_be_visible()
    page.get_by_role("radio", name="The computer").check()
    page.get_by_role("button", name="Deal").tap()
    page.wait_for_url("**/match/*")
    view = page.request.get(page.url.replace("/match/", "/api/matches/")).json()
    assert (view["rules"], view["partners"], view["house"], view["target"]) == ("scopone", True, {}, 11)
    page.goto(f"{live_server}/scopa/friends")
    expect(page.get_by_role("checkbox", name="Napola")).to_be_checked()
    expect(page.locator("#summary")).to_contain_text("Three players")
