"""Grading, the rating and the habits. benchmarks/rating.py measures how true the rating is."""

import random
from itertools import pairwise

import pytest

from cassino.coach.rating.calibration import SCALES
from cassino.coach.rating.grading import GRADING, accuracy_in, grade_match, is_gradable
from cassino.coach.rating.habits import costs_in
from cassino.coach.rating.scale import HALF_LIFE, PROVISIONAL_ROUNDS, Rater
from cassino.coach.reviews.review import is_error, review
from cassino.game.match import Match
from cassino.game.rules import Rules
from cassino.players.levels import LEVELS
from tests.playing import finished_match, seed_of

ONE_ROUND = Rules.named(target=None)


def a_round(blunders=0, **themes):
    return {"losses": [9.0] * blunders + [0.0] * (20 - blunders), "thrown": 0, "themes": themes}


def rating_of(rounds, rules="classic"):
    return Rater(SCALES[rules]).after(rounds)


def test_a_grade_says_what_a_review_by_the_same_search_does():
    match = finished_match(ONE_ROUND, 3)
    grade, reviewed = grade_match(match, 1), review(match, 1, search=GRADING, redeals=2)
    errors = [move for move in reviewed["moves"] if is_error(move)]
    assert [(e.step, e.loss, e.theme, e.best) for e in grade.errors] == [
        (move["step"], move["loss"], move["theme"], move["best"]) for move in errors
    ]
    assert accuracy_in(grade.rounds, Rules.named()) == reviewed["accuracy"] < 90
    assert sum(grade.rounds[0]["themes"].values()) == pytest.approx(sum(move["loss"] for move in errors))


def test_an_error_is_grave_by_its_own_games_measure():
    matches = (finished_match(Rules.named("scopa", target=None), seed) for seed in range(8))
    errors = [error for match in matches for error in grade_match(match, 0).errors if not error.throws_match]
    assert {error.grave for error in errors if 0.6 <= error.loss < 1} == {True}
    assert {error.grave for error in errors if error.loss < 0.6} == {False}


def test_cards_that_the_seat_had_not_seen_change_nothing():
    """The other hand's cards come in another order of deals, and play is the same until it differs."""
    match = finished_match(ONE_ROUND, 4)
    dealing = match.rounds[0].dealing
    *early, fifth, sixth = dealing.deals
    other = Match(ONE_ROUND, b"", dealings=[type(dealing)(dealing.table, (*early, sixth, fifth))])
    for move in match.moves[:32]:
        other.play(move)
    while not other.over:
        other.play(LEVELS["easy"].choose(other.view(other.turn), 0))
    first, second = ([each for each in grade_match(m, 0).errors if each.step < 32] for m in (match, other))
    assert first == second != []


def test_a_round_with_a_stand_in_or_with_no_end_is_left_out():
    match = finished_match(Rules.named(target=15), 1)
    whole = grade_match(match, 0)
    assert grade_match(match, 0, stand_in_steps={1}) == whole  # That was the other seat's move.
    assert grade_match(match, 0, stand_in_steps={2}).rounds == whole.rounds[1:] != []
    assert grade_match(match.before(60), 0).rounds == whole.rounds[:1]


def test_length_is_no_house_rule():
    assert all(map(is_gradable, [ONE_ROUND, Rules.named(target=11), Rules.named("twenty-one")]))
    assert not any(map(is_gradable, [Rules.named(seats=3), Rules.named(sweeps="unscored")]))


@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.parametrize(("rules", "count"), [("classic", 14), ("scopa", 14), ("escoba", 24)])
def test_the_scale_still_fits_the_judge(rules, count, level):
    rounds = []
    for number in range(count):
        match = Match(Rules.named(rules, target=None), seed_of(number))
        while not match.over:
            match.play(LEVELS[level].choose(match.view(match.turn), number))
        rounds += grade_match(match, number % 2).rounds
    rating = Rater(SCALES[rules]).after(rounds)
    assert abs(rating.rating - SCALES[rules].levels[level].elo) < rating.plus_minus < 200


@pytest.mark.parametrize("rules", ["classic", "twenty-one", "scopa", "escoba"])
def test_every_rated_rule_set_has_the_six_levels_in_order(rules):
    levels = SCALES[rules].levels
    assert list(levels) == list(LEVELS)
    assert levels["medium"].elo == 1500
    assert all(low.elo < high.elo and low.accuracy < high.accuracy for low, high in pairwise(levels.values()))


def test_recent_rounds_count_most():
    good, bad = [a_round(1)] * HALF_LIFE, [a_round(4)] * HALF_LIFE
    assert rating_of(bad + good).rating == pytest.approx(rating_of([a_round(2)]).rating, abs=1)
    assert rating_of(good + bad).rating == pytest.approx(rating_of([a_round(3)]).rating, abs=1)


def test_the_interval_narrows_but_never_closes():
    ratings = [
        rating_of([a_round(2)] * count) for count in (1, PROVISIONAL_ROUNDS - 1, PROVISIONAL_ROUNDS, 900)
    ]
    assert [each.provisional for each in ratings] == [True, True, False, False]
    assert ratings[0].plus_minus > ratings[1].plus_minus > ratings[3].plus_minus > 40
    assert rating_of([a_round(0)]).plus_minus > 150


def test_the_costliest_habit_comes_first_with_its_trend():
    before = [a_round(sweeps=2.0 + n % 2, taking=0.5) for n in range(15)]
    after = [a_round(sweeps=float(n % 2), taking=0.5) for n in range(15)]
    assert [(each.theme, each.trend) for each in costs_in(before + after)] == [
        ("sweeps", "shrinking"),
        ("taking", "unclear"),
    ]
    assert costs_in(after + before)[0].trend == "growing"
    assert costs_in(before[:5] + after[:5])[0].trend == "too early"
    assert costs_in([a_round()]) == []


def test_steady_play_is_seldom_called_a_trend():
    chance = random.Random(0)

    def trend():
        lost = [chance.expovariate(0.5) * (chance.random() < 0.5) for _ in range(30)]
        return costs_in([a_round(sweeps=each) for each in lost])[0].trend

    assert sum(trend() != "unclear" for _ in range(200)) <= 14
