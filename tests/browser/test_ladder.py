"""Choosing a rival on the front page, and climbing from one to the next."""

from playwright.sync_api import expect

from tests.browser.table_page import PATIENCE_MS
from tests.browser.test_pages import SMALLEST_PHONE, deal, option, play_button
from tests.web.test_ladder import pushovers, win  # noqa: F401 (a fixture)


def test_a_newcomer_sees_just_play_the_daily_and_the_lessons(page, live_server):
    page.set_viewport_size(SMALLEST_PHONE)
    page.goto(live_server)
    lessons = page.get_by_role("link", name="Learn in five minutes")
    for control in [play_button(page), lessons, page.get_by_role("button", name="Today’s deal")]:
        expect(control).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("radio")).to_have_count(0)
    option(page, "Hard").check()
    expect(play_button(page)).to_have_accessible_name("Play Cassino against hard Osprey")
    expect(page.locator("#chosen-options")).to_have_text("To 21 · Classic")


def test_the_length_follows_the_level_until_one_is_chosen(page, live_server):
    page.goto(live_server)
    caveat = page.get_by_text("count only full matches")
    option(page, "Sharp").check()
    expect(page.get_by_text("Dives by instinct")).to_be_visible()
    expect(option(page, "To 21")).to_be_checked()
    expect(caveat).to_be_hidden()
    option(page, "Easy").check()
    expect(option(page, "One round")).to_be_checked()
    option(page, "One round").click()
    option(page, "Casual").check()
    page.reload()
    expect(caveat).to_be_visible()
    view = deal(page)
    assert (view["level"], view["target"], view["standard"]) == ("casual", None, False)


def test_taps_before_the_scripts_have_loaded_are_kept(page, live_server):
    held = []
    page.add_init_script("""localStorage.setItem("cassino.settings.v1", '{"level": "casual"}')""")
    page.route("**/site/home.js", lambda route: held.append(route))
    page.goto(live_server, wait_until="commit")
    option(page, "Medium").check()
    play_button(page).click()
    expect(play_button(page)).to_have_attribute("aria-busy", "true")
    held.pop().continue_()
    page.wait_for_url("**/match/*")
    expect(page.locator(".other-hands")).to_contain_text("Heron", timeout=PATIENCE_MS)
    expect(page.locator(".other-hands")).to_contain_text("of 21")


def test_a_win_leads_to_the_next_rival(table, client, pushovers):  # noqa: F811
    page, view = table.page, table.deal("beginner")
    client.cookies.update({cookie["name"]: cookie["value"] for cookie in page.context.cookies()})
    win(client, view)
    table.open()
    page.get_by_role("button", name="Next: Gull").click()
    expect(page.locator(".other-hands")).to_contain_text("easy computer", timeout=PATIENCE_MS)
    page.goto(table.server)
    expect(option(page, "Beginner Beaten")).to_be_visible()
    expect(option(page, "Easy Next")).to_be_checked()


def test_the_six_posts_stand_in_one_row(page, live_server):
    page.goto(live_server)
    page.locator("#new-match summary").click()
    for width in [320, 390, 740, 768, 844, 1280]:
        page.set_viewport_size({"width": width, "height": 800})
        feet = page.locator(".posts b").evaluate_all(
            "nodes => nodes.map(node => Math.round(node.getBoundingClientRect().bottom))"
        )
        assert feet == feet[:1] * 6, width
