import json
import random
from dataclasses import replace
from statistics import fmean, stdev

import pytest

import cassino
from cassino.coach.hints.lines import Lines
from cassino.coach.reviews.judging import accuracy_of, grade, judge, weigh
from cassino.coach.reviews.review import is_error, lines_of, review, turns_of, why_of, without_steps
from cassino.coach.themes import THEMES
from cassino.game.errors import CassinoError
from cassino.game.match import Match
from cassino.game.rules import Rules
from cassino.players.candidates import candidates
from cassino.players.luck import luck_in
from cassino.players.search.play_outs import Search
from tests.coach.perfect_play import perfect
from tests.playing import finished_match, random_play, random_rules, seed_of

QUICK = Search(worlds=24, budget=2000)
ONE_ROUND = Rules.named(target=None)


@pytest.mark.parametrize(
    "settings",
    [
        {"target": 11},
        {"target": None, "draw": True},
        {"seats": 3, "target": 11, "count_out": True},
        {"seats": 4, "partners": True, "target": None},
    ],
)
def test_a_review_covers_the_seats_moves_and_adds_up(settings):
    match, heard = finished_match(Rules.named(**settings), 1), []
    made = review(match, 1, lambda *progress: heard.append(progress), QUICK, redeals=4)
    moves = made["moves"]
    assert json.loads(json.dumps(made)) == made
    assert [move["played"] for move in moves] == [str(match.moves[move["step"]]) for move in moves]
    assert heard == [(done, len(heard) - 1) for done in range(len(moves) + len(match.rounds) + 1)]
    assert made["margin"] == match.scores[1] - max(match.scores[0], *match.scores[2:3], 0)
    assert made["luck"] + made["skill"] == pytest.approx(made["margin"])
    assert all(0 <= move["loss"] < 25 and abs(move["expected"]) < 40 for move in moves)
    assert all((move["label"] == "best") == (move["best"] == move["played"]) for move in moves)
    assert 0 < made["accuracy"] < 90
    turning = [move["loss"] for move in moves if move["step"] in made["turning_points"]]
    assert sorted(turning) == sorted(move["loss"] for move in moves)[-3:]
    for each in (made, without_steps(made, made["turning_points"], match.rules)):
        assert each["own_errors"] == round(sum(move["loss"] for move in each["moves"]), 1) > 0
        parts = each["luck"] - each["own_errors"] + each["their_errors"] + each["unexplained"]
        assert parts == pytest.approx(each["margin"], abs=1e-9)
    assert made["their_errors"] > 0
    for move, (_, _, view, _) in zip(moves, turns_of(match, 1), strict=True):
        assert str(why_of(move, view)) == move["why"]
        assert (move.get("theme") in THEMES) == isinstance(lines_of(move), Lines) == is_error(move)
        listed = {each["move"]: each["loss"] for each in move["alternatives"]}
        assert next(iter(listed)) == move["best"] or move["exact"] or not move["loss"]
        assert listed[move["played"]] == pytest.approx(move["loss"], abs=0.05)
        if is_error(move):
            real = match.before(move["step"])
            assert move["line"][0] == move["played"]
            assert len(move["line"]) > 1 or move["step"] + 1 == match.ply or lines_of(move).real
            for made_move in move["line"]:
                real.play(made_move)
    assert any(not lines.real for lines in map(lines_of, moves) if lines)


def test_a_first_release_review_is_left_without_the_new_parts():
    made = review(finished_match(ONE_ROUND, 1), 0, search=QUICK, redeals=1)
    old = {
        key: value for key, value in made.items() if key not in ("own_errors", "their_errors", "unexplained")
    }
    assert without_steps(old, {0}, Rules.named()).keys() == old.keys()


def test_their_errors_are_the_other_seats_own():
    match = Match(ONE_ROUND, seed_of(2))
    while not match.over:
        view = match.view(match.turn)
        careless = max(candidates(view), key=lambda move: move.kind == "trail")
        match.play(careless if match.turn else QUICK.choose(view, 0))
    strong, weak = (review(match, seat, search=QUICK, redeals=1) for seat in (0, 1))
    assert strong["their_errors"] == pytest.approx(weak["own_errors"], rel=0.3)
    assert weak["their_errors"] < strong["their_errors"] / 2


def test_a_grade_is_a_verdict_without_the_words():
    for _, _, view, move in turns_of(finished_match(ONE_ROUND, 3), 0):
        assert vars(grade(view, move, QUICK)).items() <= vars(judge(view, move, QUICK)).items()


def test_the_python_api_gives_plain_values_and_refuses_what_it_cannot_judge():
    match = cassino.new_match(cassino.Rules.named(target=11, count_out=True), seed=1)
    given = cassino.hint(match.view(0))
    assert (given.move, type(given.why)) == (cassino.computer_move(match.view(0)), str)
    with pytest.raises(cassino.IllegalMoveError, match="not seat 1's turn"):
        cassino.hint(match.view(1))
    with pytest.raises(CassinoError, match="only a view"):
        cassino.hint(match)
    with pytest.raises(CassinoError, match="of a match"):
        cassino.review(match.view(0), 0)
    made = cassino.review(finished_match(ONE_ROUND, 1), 0)
    assert json.loads(json.dumps(made)) == made
    assert len(made["moves"]) == 24


def test_an_illegal_move_is_not_judged():
    match = Match(ONE_ROUND, seed_of(1))
    with pytest.raises(cassino.IllegalMoveError):
        judge(match.view(0), candidates(match.view(1))[0])


@pytest.mark.parametrize("settings", [{"target": None}, {"target": 11}, {"target": 11, "draw": True}])
def test_solved_losses_are_exact_and_throwing_the_match_is_a_blunder(settings):
    thrown = 0
    for number in range(40):
        if thrown > 2:
            break
        for match in random_play(Rules.named(**settings), number):
            played = match.rounds[-1]
            if match.over or len(played.moves) != 44 or played.board.table.bit_count() > 6:
                continue
            view = match.view(match.turn)
            truth = {move: perfect(played, move) for move in view.legal_moves()}
            top_result, top_lead = max(truth.values())
            for move, (result, lead) in truth.items():
                verdict = judge(view, move, QUICK, 0)
                assert (verdict.exact, verdict.lead, verdict.loss) == (True, lead, max(top_lead - lead, 0))
                assert verdict.throws_match == (result < top_result)
                if verdict.throws_match:
                    thrown += 1
                    assert verdict.label == "blunder"
                    assert "match" in str(verdict.why)
    assert thrown


def test_a_suit_that_does_not_matter_costs_nothing():
    compared = 0
    views = [turn[2] for number in range(8) for turn in turns_of(finished_match(ONE_ROUND, number), 0)]
    for view in views:
        trails = [move for move in view.legal_moves() if move.kind == "trail"]
        for idle in set(trails) - set(candidates(view)):
            twin = max((move for move in trails if move.card < idle.card), key=lambda move: move.card)
            if twin.card.label != "10♦":
                assert weigh(view, idle, QUICK, 0).loss == weigh(view, twin, QUICK, 0).loss
                compared += 1
    assert compared


def test_forced_moves_do_not_count_toward_accuracy():
    match = finished_match(ONE_ROUND, 1)
    verdicts = [weigh(view, move, QUICK, -1) for _, _, view, move in turns_of(match, 0)]
    free = [
        accuracy_of(verdict.loss, verdict.unit, throws_match=verdict.throws_match)
        for verdict in verdicts
        if not verdict.forced
    ]
    assert len(free) < len(verdicts)
    assert review(match, 0, search=QUICK, redeals=1)["accuracy"] == round(fmean(free), 1)


def test_luck_averages_zero_under_any_rules():
    lucks = []
    for number in range(150):
        rules = random_rules(random.Random(number))
        rules = replace(rules, draw=rules.draw and number % 8 == 0)  # Draw has ten times the deals.
        lucks.append(luck_in(finished_match(rules, number).rounds[0], number % rules.seats, redeals=2))
    assert stdev(lucks) > 1
    assert abs(fmean(lucks)) < 3 * stdev(lucks) / len(lucks) ** 0.5


def test_being_dealt_the_scoring_cards_is_good_luck():
    by_points = []
    for number in range(30):
        played = finished_match(ONE_ROUND, number).rounds[0]
        held = [sum(map(ONE_ROUND.points, sum(played.view(seat).hands, ()))) for seat in (0, 1)]
        by_points.append((held[0] - held[1], luck_in(played, 0, redeals=8)))
    lucks = [luck for _, luck in sorted(by_points)]
    assert fmean(lucks[-10:]) > fmean(lucks[:10]) + 0.5


def test_an_unfinished_match_or_a_missing_seat_is_refused():
    with pytest.raises(CassinoError, match="once it is over"):
        review(Match(ONE_ROUND, seed_of(1)), 0)
    with pytest.raises(CassinoError, match="no seat 2"):
        review(finished_match(ONE_ROUND, 1), 2)
