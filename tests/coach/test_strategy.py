import re

import pytest

from cassino.coach.lessons.courses import COURSES
from cassino.coach.lessons.lesson import Attempt, WrongMoveError
from cassino.coach.reviews.judging import SEED, THRESHOLDS
from cassino.coach.set_position import PLAYER, Playout
from cassino.coach.themes import THEMES
from cassino.coach.units import unit_of
from cassino.game.notation import read_move
from cassino.game.rules import Rules
from cassino.players.search.play_outs import Search
from cassino.players.search.values import outlook_of
from tests.lessons import basics, exercises

SEARCH = Search(worlds=240, budget=40_000)


@pytest.mark.parametrize("rules", COURSES)
def test_every_theme_has_a_lesson_whose_slugs_are_its_own(rules):
    strategy = COURSES[rules].strategy
    of_building = [] if Rules.named(rules).builds else ["building", "guarding"]
    assert list(strategy) == [theme for theme in THEMES if theme not in of_building]
    slugs = [slug for lesson in strategy.values() for slug in lesson.pages]
    assert len({*slugs, *basics(rules)}) == len(slugs) + len(COURSES[rules].basics)


def test_each_of_cassinos_themes_has_two_or_three_positions_under_its_own_name_if_that_is_free():
    strategy = COURSES["classic"].strategy
    assert all(2 <= len(lesson.exercises) <= 3 for lesson in strategy.values())
    assert {
        theme for theme, lesson in strategy.items() if lesson.slug != theme
    } == THEMES.keys() & basics().keys()


@pytest.mark.parametrize(
    ("rules", "slug"),
    [
        (rules, slug)
        for rules, course in COURSES.items()
        for each in course.strategy.values()
        for slug in each.pages
    ],
)
def test_the_engine_rates_every_refused_move_an_error_and_the_lesson_explains_it(rules, slug):
    lesson = COURSES[rules].lesson(slug)
    (step,) = lesson.steps
    view = Playout(lesson.start).round.view(PLAYER)
    assert view.turn == PLAYER
    legal = {str(move): move for move in view.legal_moves()}
    assert step.slips
    assert {*step.answers, *step.slips} <= legal.keys()
    answer = read_move(step.answers[0])
    for written, move in legal.items():
        if move.essence(view.rules) == answer.essence(view.rules):
            assert Attempt(lesson, [move]).step is None
            continue
        analysis = SEARCH.analyse(view, SEED, move)
        assert analysis.best == answer
        best, own = (outlook_of(view.rules, analysis.values[each]).lead for each in (answer, move))
        assert best - own >= THRESHOLDS["inaccuracy"] * unit_of(view.rules), written
        with pytest.raises(WrongMoveError) as refusal:
            Attempt(lesson, [move])
        assert str(refusal.value) == f"{step.slips.get(written, step.otherwise)} {step.hint}"


NUMBERS = ["aces", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens"]


@pytest.mark.parametrize("rules", ["scopa", "escoba"])
def test_a_slip_counts_the_table_and_the_unseen_cards_rightly(rules):
    claims = 0
    for lesson in exercises(rules).values():
        view = Playout(lesson.start).round.view(PLAYER)
        seen = {*view.hand, *view.table, *(card for pile in view.piles for card in pile.cards)}
        unseen = [view.rules.value(card) for card in view.rules.family.pack if card not in seen]
        for move, slip in lesson.steps[0].slips.items():
            if said := re.search(r"leaves (\d+),", str(slip)):
                assert sum(map(view.rules.value, view.after(read_move(move)).table)) == int(said[1])
            if said := re.search(r"(three|four) (\w+) are unseen", str(slip), re.IGNORECASE):
                assert unseen.count(NUMBERS.index(said[2]) + 1) == {"three": 3, "four": 4}[said[1].lower()]
                claims += 1
    assert claims >= 5
