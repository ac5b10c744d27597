import re

import pytest
from playwright.sync_api import expect

from cassino.coach.lessons.cassino.strategy import STRATEGY
from cassino.coach.lessons.lesson import Attempt
from cassino.game.cards import codes
from cassino.game.notation import read_move
from tests.lessons import LESSONS, basics, exercises

OVERFLOWING = """() => [...document.querySelectorAll("html, .guide, .lesson, .lesson-buttons")]
    .filter(n => n.scrollHeight > n.clientHeight + 1 || n.scrollWidth > n.clientWidth + 1)
    .map(n => n.className)"""


def words(page):
    return page.locator(".lesson-words")


def plain(sentence):
    return str(sentence).replace("*", "")


def do_as_told(table, hint):
    """Tap just what the hint names, in its order."""
    taps, label, _ = str(hint).split("*")
    for rank, sign in re.findall("(10|[2-9AJQK])([♣♦♥♠])", taps):
        card = rank.replace("10", "T") + "CDHS"["♣♦♥♠".index(sign)]
        table.held(card).or_(table.loose(card)).tap()
    if "the build" in taps:
        table.middle.get_by_role("button", name="build of").tap()
    table.action(label).tap()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def play(table, written):
    move = read_move(written)
    table.select(str(move.card), codes(move.loose), move.builds)
    table.action(f"Build {move.total}" if move.kind == "build" else move.kind.capitalize()).tap()


def settings(page):
    return page.evaluate("JSON.parse(localStorage['cassino.settings.v1'])")


def test_all_the_lessons_are_played_with_one_wrong_move_and_lead_to_a_match(table, page, context):
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto(f"{table.server}/learn")
    for slug, lesson in LESSONS.items():
        for step in lesson.steps:
            expect(words(page)).to_have_text(plain(step.task))
            if slug == "sets":
                play(table, "8S take 8H AD 7S")
                expect(words(page)).to_contain_text("That leaves the 3♥ and the 5♣ behind.")
            do_as_told(table, step.hint)
        if slug == "the-count":
            expect(table.dialog).to_contain_text("Most cards")
            assert "lessons" not in settings(page)
            press(page, "Continue")
        expect(words(page)).to_have_text(str(lesson.moral))
        assert page.evaluate(OVERFLOWING) == []
        if slug != "the-count":
            page.locator(".lesson-onward").tap()
    assert settings(page)["lessons"] == "done"
    press(page, "Lessons")
    expect(table.dialog.get_by_role("link", name="Finished")).to_have_count(len(LESSONS))
    press(page, "Close")
    assert context.cookies() == []
    press(page, "Play a match")
    expect(page).to_have_url(re.compile("/match/"))


def test_another_games_course_is_kept_apart_and_leads_to_a_match_of_that_game(table, page):
    lesson = basics("escoba")["the-count"]
    page.goto(f"{table.server}/escoba/learn#{lesson.slug}")
    expect(words(page)).to_have_text(str(lesson.steps[0].task))
    table.hand.get_by_role("button", name="5 of cups").tap()
    table.action("Take").tap()
    expect(table.dialog).to_contain_text("Most sevens")
    press(page, "Continue")
    expect(words(page)).to_have_text(str(lesson.moral))
    assert settings(page) == {
        "escoba.lesson": "fifteen",
        "escoba.lesson-the-count": "done",
        "escoba.lessons": "done",
    }
    for path, offers in [("/escoba", 0), ("/scopa", 1)]:
        page.goto(table.server + path)
        expect(page.get_by_role("link", name="Learn in five minutes")).to_have_count(offers)
    page.goto(f"{table.server}/escoba/learn#courts")
    press(page, "Play a match")
    expect(page).to_have_url(re.compile("/match/"))
    table.match_id = page.url.rpartition("/")[2]
    assert table.view()["rules"] == "escoba"


def every_sentence(lessons):
    for lesson in lessons:
        attempt = Attempt(lesson)
        for step in lesson.steps:
            yield step.task, "task"
            wrong = filter(None, map(step.objection, attempt.position().legal_moves()))
            yield from ((sentence, "wrong") for sentence in wrong)
            attempt.play(read_move(step.answers[0]))
        yield lesson.moral, "done"


@pytest.mark.parametrize("part", [basics, exercises])
@pytest.mark.parametrize(("path", "games"), [("/learn", ["classic"]), ("/scopa/learn", ["scopa", "escoba"])])
def test_every_sentence_fits_the_guide(table, page, path, games, part):
    lessons = [lesson for rules in games for lesson in part(rules).values()]
    page.goto(f"{table.server}{path}#{lessons[0].slug}")
    table.wait()
    sentences = [[str(words), tone] for words, tone in dict.fromkeys(every_sentence(lessons))]
    for width, height in [(320, 568), (390, 844), (844, 390)]:
        page.set_viewport_size({"width": width, "height": height})
        too_long = page.evaluate(
            f"""async sentences => {{
                const {{ Guide }} = await import("/static/js/pages/lessons/guide.js");
                const guide = new Guide(document.querySelector(".game"));
                return sentences.filter(said => (guide.tell(...said), ({OVERFLOWING})().length));
            }}""",
            sentences,
        )
        assert too_long == [], width


def test_a_card_picks_its_take_as_in_a_match_and_an_illegal_take_is_explained(table, page):
    page.goto(f"{table.server}/learn#sums")
    table.held("9H").tap()
    expect(table.held("9H")).to_have_attribute("aria-pressed", "true")
    expect(table.middle.get_by_role("button", pressed=True)).to_have_count(2)
    table.loose("4D").tap()
    table.loose("2C").tap()
    expect(table.note).to_contain_text("2 + 5 makes 7, not 9.")


def test_lessons_are_skipped_revisited_and_resumed(table, page):
    heading = page.get_by_role("heading", level=1)
    page.goto(f"{table.server}/learn")
    press(page, "Skip")
    expect(heading).to_contain_text("Sums")
    press(page, "Lessons")
    page.get_by_role("link", name="Raising").tap()
    expect(table.build(6)).to_be_enabled()
    press(page, "Back")
    expect(table.build(9)).to_be_enabled()
    page.goto(f"{table.server}/learn")
    expect(heading).to_contain_text("Stealing a build")
    expect(words(page)).to_contain_text("Steal it!")


def test_a_lesson_is_played_by_keyboard(table, page):
    page.goto(f"{table.server}/learn#trailing")
    expect(table.held("4D")).to_be_enabled()
    table.held("4D").press("Enter")
    table.action("Trail").press("Enter")
    expect(page.get_by_role("button", name="Next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(words(page)).to_contain_text("A build is a stack")


def test_a_move_made_while_the_next_lesson_loads_is_not_held_against_it(table, page):
    first, second = list(LESSONS.values())[:2]
    page.goto(f"{table.server}/learn")
    expect(words(page)).to_have_text(plain(first.steps[0].task))
    held = []
    page.route(f"**/api/lessons/{second.slug}?rules=classic&moves=", lambda route: held.append(route))
    press(page, "Skip")
    with page.expect_response(re.compile("&moves=.")) as answer:
        play(table, first.steps[0].answers[0])
    assert answer.value.ok
    held[0].continue_()
    expect(words(page)).to_have_text(plain(second.steps[0].task))


def test_a_strategy_lesson_is_played_and_leaves_the_rules_where_they_were(table, page):
    page.goto(f"{table.server}/learn#raising")
    press(page, "Lessons")
    page.get_by_role("link", name="Guarding your builds").tap()
    expect(page.get_by_role("group", name="Unseen cards")).to_be_visible()
    play(table, "2C build 10 with AD 7S")
    expect(words(page)).to_contain_text("Three tens are unseen.")
    for exercise in STRATEGY["guarding"].exercises:
        play(table, exercise.answers[0])
        expect(words(page)).to_have_text(str(exercise.moral))
        press(page, "Next")
        expect(page.locator(".lesson")).to_have_attribute("data-tone", "task")
        expect(words(page)).not_to_be_empty()
    expect(page).to_have_url(re.compile("#keeping$"))
    assert settings(page) == {"lesson": "raising", "strategy-guarding": "done"}
    press(page, "Lessons")
    expect(table.dialog.get_by_role("link", name="Finished")).to_have_text(re.compile("^Guarding"))
