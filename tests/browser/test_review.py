import re
from pathlib import Path

from playwright.sync_api import expect

from cassino.hosting.reviews import reviewer
from cassino.web.lessons.paths import lesson_path
from tests.web.playing import AS_THE_PAGE
from tests.web.reviewing import PATIENCE_SECONDS

REAL_CARDS = Path(__file__).parents[1] / "records" / "real-cards.txt"


def press(page, name):
    page.get_by_role("button", name=name).click()


def await_summary(page):
    expect(page.get_by_role("heading", name="Turning points")).to_be_visible(timeout=1000 * PATIENCE_SECONDS)


def test_from_a_turning_point_to_a_second_try(page, table):
    views = [table.deal()]
    while not views[-1]["over"]:
        view = views[-1]
        actions = [action for choice in view["choices"].values() for action in choice["actions"]]
        move = next(iter(actions[-1]["moves"].values()))
        address = f"{table.server}/api/matches/{view['id']}"
        body = {"ply": view["ply"], "move": move}
        views.append(page.request.post(f"{address}/moves", data=body, headers=AS_THE_PAGE).json())
    page.goto(f"{table.server}/match/{view['id']}/review")
    await_summary(page)
    judged = {move["ply"]: move for move in page.request.get(f"{address}/review").json()["moves"]}

    chart = page.locator(".lead-chart")
    chart.tap(position={"x": chart.bounding_box()["width"] - 2, "y": 20})
    expect(page.locator(".readout")).to_contain_text("Final result")
    page.get_by_role("link", name="Go to this move").first.click()
    table.wait()
    move = judged[int(page.url.partition("#")[2])]
    expect(page.locator(".verdict")).to_contain_text(move["label"].capitalize())
    expect(table.held(move["played"][:2])).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_text(move["why"])).to_be_visible()
    expect(page.get_by_role("link", name="Lesson:")).to_have_attribute("href", lesson_path(move["theme"]))
    press(page, "Best moves")
    page.locator(".alternative").first.tap()
    expect(table.held(move["best"][:2])).to_have_attribute("aria-pressed", "true")

    for name, first in [("Show me", move["played"]), ("Best", move["best"])]:
        press(page, name)
        expect(page.locator(".hauls")).to_be_visible()
        expect(table.held(first[:2])).to_have_count(0)
    expect(page.locator(".deal-tag")).to_have_text(re.compile("real cards|likely deal"))
    page.keyboard.press("Escape")
    expect(table.held(move["played"][:2])).to_have_attribute("aria-pressed", "true")

    page.keyboard.press("ArrowRight")
    expect(page.locator(".verdict")).to_contain_text("Gull")
    press(page, "Other hands face up")
    expect(page.get_by_role("img", name=re.compile("^Gull: "))).to_be_visible()
    press(page, "Previous move")
    press(page, "Try again")
    page.wait_for_url("**/tries/**")
    table.wait()
    assert view["id"] not in page.url
    before = next(each for each in views if each["ply"] == move["ply"])
    table.expect_to_show(before)
    table.tap_boldest(before)
    table.wait()
    expect(page.locator(".second-verdict")).to_contain_text("the first try", timeout=1000 * PATIENCE_SECONDS)
    page.get_by_role("link", name="Back to the review").click()
    table.wait()
    page.keyboard.press("End")
    expect(page.locator(".verdict")).to_contain_text("Accuracy")


def test_a_faulty_paste_is_kept_and_a_file_is_reviewed_at_the_second_asking(page, live_server, monkeypatch):
    page.goto(f"{live_server}/review")
    faulty = REAL_CARDS.read_text(encoding="utf-8") + "nonsense"
    page.get_by_label("The record").fill(faulty)
    press(page, "Read the record")
    expect(page.get_by_role("alert")).to_contain_text("Line 34")
    expect(page.get_by_label("The record")).to_have_value(faulty)
    assert (
        page.get_by_label("The record").evaluate("box => box.value.slice(box.selectionStart)") == "nonsense"
    )

    page.get_by_label("Or its file").set_input_files(REAL_CARDS)
    with monkeypatch.context() as patch:
        patch.setattr(reviewer, "ATTEMPTS", 0)
        page.get_by_role("group", name="Whose moves").get_by_role("button").last.click()
        expect(page.get_by_text("couldn't finish this review")).to_be_visible()
    press(page, "Try again")
    await_summary(page)
    expect(page.get_by_text("Sharing this review shows the names in its record")).to_be_visible()
    press(page, "Share")
    link = page.get_by_label("Anyone with this link")
    expect(link).to_have_value(re.compile("/review/[0-9a-f]{32}$"))
    page.context.clear_cookies()
    page.goto(link.input_value())
    expect(page.get_by_text("A shared review")).to_be_visible()


def test_three_hands_of_ten_lie_face_up_apart_and_clear_of_the_rest(page, table):
    view = table.deal(level="beginner", rules="scopone", house={"target": None})
    while not view["over"]:
        view = table.post(view)
    page.goto(f"{table.server}/match/{view['id']}/review")
    page.get_by_role("link", name="Step through it").click(timeout=1000 * PATIENCE_SECONDS)
    expect(table.hand.get_by_role("button")).to_have_count(10)
    press(page, "Other hands face up")
    expect(page.locator(".other-hands .backs.is-face-up")).to_have_count(3)
    for width, height in [(320, 568), (390, 844), (844, 390)]:
        page.set_viewport_size({"width": width, "height": height})
        strays = page.locator(".other-hands .backs .card").evaluate_all(
            """cards => cards.filter(card => {
                const own = card.getBoundingClientRect();
                const room = card.closest(".place").getBoundingClientRect();
                return own.left < room.left || own.right > room.right || own.bottom > room.bottom;
            }).length"""
        )
        assert strays == 0, width
