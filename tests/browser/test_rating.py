from playwright.sync_api import expect

from tests.web.grading import grade_all


def finish_and_open_the_result(table):
    view = table.deal()
    while not view["over"]:
        view = table.post(view)
    table.open()
    expect(table.dialog.locator(".final-points")).to_be_visible()


def test_a_result_shows_the_grade_when_it_comes_and_leads_to_the_rating(table, host, clock, web_app):
    class Idle:
        def wake(self):
            pass

    web_app.state.grader = Idle()
    view = table.deal()
    while not view["over"]:
        view = table.post(view)
    grade_all(host)
    clock.advance(minutes=5)
    finish_and_open_the_result(table)
    strip, review = table.dialog.locator(".grade"), table.dialog.get_by_role("link", name="Review")
    expect(strip).to_have_text("The coach is grading your moves…")
    place = review.bounding_box()

    grade_all(host)
    expect(strip).to_contain_text("Accuracy", timeout=20_000)
    grade = table.page.request.get(f"{table.server}/api/matches/{table.match_id}/grade").json()
    change = f"{grade['change']:+}".replace("-", "\N{MINUS SIGN}")
    expect(strip).to_contain_text(f"Provisional rating {grade['rating']} {change}")
    assert review.bounding_box() == place
    strip.click()
    expect(table.page.locator(".rating b")).to_have_text(str(grade["rating"]))
    expect(table.page.get_by_role("link", name="Take the lesson")).to_be_visible()
    table.page.locator("#play-rival button").click()
    table.page.wait_for_url("**/match/*")
