import pytest

from cassino.coach.lessons.cassino.strategy import STRATEGY
from cassino.coach.lessons.lesson import Attempt, WrongMoveError
from cassino.coach.reviews.judging import SEED, THRESHOLDS
from cassino.coach.set_position import PLAYER, Playout
from cassino.coach.themes import THEMES
from cassino.game.notation import read_move
from cassino.players.search.play_outs import Search
from cassino.players.search.values import outlook_of
from tests.lessons import LESSONS, exercises

SLUGS = [slug for lesson in STRATEGY.values() for slug in lesson.pages]
SEARCH = Search(worlds=240, budget=40_000)


def test_every_theme_has_a_lesson_whose_slugs_are_its_own():
    assert list(STRATEGY) == list(THEMES)
    assert all(2 <= len(lesson.exercises) <= 3 for lesson in STRATEGY.values())
    assert len({*SLUGS, *LESSONS}) == len(SLUGS) + len(LESSONS)
    assert {
        theme for theme, lesson in STRATEGY.items() if lesson.slug != theme
    } == THEMES.keys() & LESSONS.keys()


@pytest.mark.parametrize("slug", SLUGS)
def test_the_engine_rates_every_refused_move_an_error_and_the_lesson_explains_it(slug):
    lesson = exercises()[slug]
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
        assert best - own >= THRESHOLDS["inaccuracy"], written
        with pytest.raises(WrongMoveError) as refusal:
            Attempt(lesson, [move])
        assert str(refusal.value) == f"{step.slips.get(written, step.otherwise)} {step.hint}"
