import json
import random
from dataclasses import replace
from statistics import fmean, stdev

import pytest

from cassino.coach.hints.claims import reason
from cassino.coach.reviews.judging import accuracy_of, judge
from cassino.coach.reviews.review import review, turns_of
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
    [{}, {"seats": 3, "target": 11, "count_out": True}, {"seats": 4, "partners": True, "target": 11}],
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


@pytest.mark.parametrize("settings", [{"target": None}, {"target": 11}, {"target": 11, "draw": True}])
def test_solved_losses_are_exact_and_throwing_the_match_is_a_blunder(settings):
    thrown = 0
    for number in range(40):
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
                    assert ("throws away a won match" in str(reason(verdict.claims, view))) == (
                        top_result == 1
                    )
    assert thrown


def test_a_suit_that_does_not_matter_costs_nothing():
    compared = 0
    views = [turn[2] for number in range(8) for turn in turns_of(finished_match(ONE_ROUND, number), 0)]
    for view in views:
        trails = [move for move in view.legal_moves() if move.kind == "trail"]
        for idle in set(trails) - set(candidates(view)):
            twin = max((move for move in trails if move.card < idle.card), key=lambda move: move.card)
            if twin.card.label != "10♦":
                assert judge(view, idle, QUICK, 0).loss == judge(view, twin, QUICK, 0).loss
                compared += 1
    assert compared


def test_forced_moves_do_not_count_toward_accuracy():
    match = finished_match(ONE_ROUND, 1)
    verdicts = [judge(view, move, QUICK, -1) for _, _, view, move in turns_of(match, 0)]
    free = [
        accuracy_of(verdict.loss, throws_match=verdict.throws_match)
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
