import pytest

from cassino.coach.lessons.courses import COURSES
from cassino.coach.lessons.lesson import Attempt, WrongMoveError
from cassino.coach.lessons.positions import laid_out
from cassino.coach.set_position import PLAYER, Playout
from cassino.game.cards import repeated
from cassino.game.errors import IllegalMoveError
from cassino.game.notation import read_move
from cassino.game.position import check_position
from cassino.text import ENGLISH
from tests.lessons import LESSONS, basics

every_lesson = pytest.mark.parametrize(
    "lesson",
    [
        pytest.param(lesson, id=f"{rules}-{slug}")
        for rules in COURSES
        for slug, lesson in basics(rules).items()
    ],
)


def answers(lesson):
    return [read_move(step.answers[0]) for step in lesson.steps]


def solved(lesson):
    return Attempt(lesson, answers(lesson))


@every_lesson
def test_every_step_is_a_valid_position_on_the_learners_turn(lesson):
    dealing = lesson.start.dealing
    assert not repeated([*dealing.table, *(card for deal in dealing.deals for hand in deal for card in hand)])
    for done in range(len(lesson.steps)):
        attempt = Attempt(lesson, answers(lesson)[:done])
        check_position(attempt.position())
        assert attempt.playout.round.turn == PLAYER
    assert solved(lesson).step is None
    assert {*dealing.table, *dealing.deals[-1][PLAYER]} <= set(lesson.start.rules.family.pack)


@every_lesson
def test_answers_are_accepted_and_every_other_legal_move_is_explained(lesson):
    for done, step in enumerate(lesson.steps):
        before = answers(lesson)[:done]
        legal = {str(move): move for move in Attempt(lesson, before).position().legal_moves()}
        assert {*step.answers, *step.slips} <= legal.keys()
        for written, move in legal.items():
            attempt = Attempt(lesson, before)
            if written in step.answers:
                attempt.play(move)
                assert attempt.step is not step
                continue
            with pytest.raises(WrongMoveError) as refusal:
                attempt.play(move)
            assert str(refusal.value).endswith(f". {step.hint}")
            assert attempt.step is step
            assert attempt.position() == Attempt(lesson, before).position()


@pytest.mark.parametrize(
    ("slug", "move", "explanation"),
    [
        ("sums", "9H take 2C 5S", "2 + 5 makes 7, not 9."),
        ("sums", "9H trail", "Trailing lays your 9♥ down and wins nothing."),
        ("sets", "8S take 3H 5C 8H", "Nearly! That leaves the A♦ and the 7♠ behind."),
        ("sets", "QD trail", "Trailing lays your Q♦ down"),
        ("stealing", "KC take KH", "The king can wait."),
        ("defending", "AH trail", "You are building 7, so you can't trail."),
        ("multiple-builds", "5S build 10 with 5D", "Ten is just one set"),
    ],
)
def test_an_explanation_names_the_mistake(slug, move, explanation):
    with pytest.raises(WrongMoveError) as refusal:
        Attempt(LESSONS[slug], [read_move(move)])
    assert str(refusal.value).startswith(explanation)


@pytest.mark.parametrize(("rules", "slug"), [("classic", "sweeps"), ("scopa", "scopa"), ("escoba", "escoba")])
def test_only_the_sweep_lesson_sweeps(rules, slug):
    assert [
        lesson.slug
        for lesson in COURSES[rules].basics
        if any(event.get("sweep") for event in solved(lesson).playout.events(ENGLISH))
    ] == [slug]


@pytest.mark.parametrize("rules", COURSES)
def test_the_last_lesson_ends_in_the_count_that_it_speaks_of(rules):
    lesson = COURSES[rules].basics[-1]
    for answer in lesson.steps[0].answers:
        count = Attempt(lesson, [read_move(answer)]).playout.events(ENGLISH)[-1]
        assert count["leftovers"]["seat"] == PLAYER
        assert count["leftovers"]["cards"]
        assert "You won, {} to {}.".format(*count["points"]) in str(lesson.moral)


def test_a_set_position_must_be_reached_by_legal_moves():
    with pytest.raises(IllegalMoveError, match="must still hold an 8"):
        Playout(laid_out("3D build 8 with 5C", yours="3D 9S", theirs="2C 2D", table="5C"))
