import random
from array import array

import pytest

from cassino.game.match import Match
from cassino.game.rules import Rules
from cassino.lab.arena import yardsticks
from cassino.players.candidates import candidates
from cassino.players.chance import Chance
from cassino.players.knowledge import Knowledge
from cassino.players.levels import LEVELS
from cassino.players.network.features import FEATURES, Features
from cassino.players.network.instinct import Instinct
from cassino.players.network.layers import FIRST_UNITS, LATER_WEIGHTS, Network
from cassino.players.network.weights import network_for
from cassino.players.network.wide_layers import WideNetwork
from cassino.players.search.beliefs import Beliefs
from cassino.players.search.worlds import PlayOuts
from tests.playing import random_play, random_rules, seed_of

hard, medium = LEVELS["hard"].choose, LEVELS["medium"].choose


def near_the_end(number, scores):
    """A round with six cards left to play."""
    played = Match(Rules.named(), seed_of(number)).rounds[0]
    played.scores_before = scores
    played = played.restarted()
    while len(played.moves) < 42:
        played.play(medium(played.view(played.turn), 0))
    return played


def outcome(played, move, judge):
    """Plain minimax over every legal move, for seat 0."""
    after = played.restarted()
    for made in [*played.moves, move]:
        after.replay(made)
    if after.over:
        return judge(after)
    outcomes = [outcome(after, reply, judge) for reply in after.position().legal_moves()]
    return max(outcomes) if after.turn == 0 else min(outcomes)


def by_points(played):
    return played.points[0] - played.points[1]


def by_match(played):
    return {0: 1, -1: 0, 1: -1}[played.board.winner()], by_points(played)


@pytest.mark.parametrize("number", range(8))
@pytest.mark.parametrize("scores", [(0, 0), (15, 15)])
def test_the_last_deal_is_played_exactly(number, scores):
    played = near_the_end(number, scores)
    outcomes = {move: outcome(played, move, by_match) for move in played.position().legal_moves()}
    assert outcomes[hard(played.view(0), 0)] == max(outcomes.values())


@pytest.mark.parametrize(("number", "scores"), [(417, (10, 15)), (423, (10, 17))])
def test_the_match_comes_before_points(number, scores):
    played = near_the_end(number, scores)
    moves = played.position().legal_moves()
    greedy_for_points = yardsticks.sampler(1).choose(played.view(0), 0)
    best = max(outcome(played, move, by_match) for move in moves)
    assert outcome(played, greedy_for_points, by_match)[0] < best[0]
    assert outcome(played, hard(played.view(0), 0), by_match) == best


def beliefs_of(view):
    return Beliefs(view, Knowledge(view), Instinct(view.rules, network_for(view.rules)))


def match_with_the_big_casino_passed_up():
    match = next(
        match
        for match in (Match(Rules.named(), seed_of(number)) for number in range(99))
        if "TD" in map(str, match.view(0).table) and "T" not in str([match.view(0).hand, match.view(1).hand])
    )
    match.play(f"{match.view(0).hand[-1]} trail")
    return match


def test_a_take_passed_up_is_evidence_and_not_proof():
    view = match_with_the_big_casino_passed_up().view(1)
    tens = sum(1 << card for card in range(36, 40))

    def share_with_a_ten(worlds):
        return sum(bool(world.hands[0] & tens) for world in worlds) / len(worlds)

    blind = share_with_a_ten(yardsticks.sampler(4000).imagine(view, 0))
    believed = beliefs_of(view).worlds(4000, 4000, Chance(0))
    assert 0 < share_with_a_ten(believed) < blind * 3 / 4


def test_a_player_seen_to_pass_up_takes_is_trusted_less():
    whims = {}
    for player in (medium, yardsticks.random):
        match = Match(Rules.named(), seed_of(2))
        while match.ply < 33:
            match.play((medium if match.turn else player)(match.view(match.turn), 0))
        whims[player] = beliefs_of(match.view(1)).whims[0]
    assert whims[yardsticks.random] > 2 * whims[medium]


@pytest.mark.parametrize("number", range(6))
def test_the_network_sees_no_other_hand_and_sums_the_same_both_ways(number):
    chance = random.Random(number)
    rules = random_rules(chance)
    rows = FEATURES * FIRST_UNITS
    first = array("h", chance.choices(range(-200, 256), k=10007)) * (rows // 10007 + 1)
    weights = first[:rows] + array("h", chance.choices(range(-4000, 4000), k=LATER_WEIGHTS))
    network, wide, features = Network(weights), WideNetwork(weights), Features(rules)
    for match, _ in zip(random_play(rules, number), range(40), strict=False):
        tells = beliefs_of(match.view(0)).tells
        features.read(Knowledge(match.view(0)).board, 0, tells)
        unpeeking = features.active[: features.size]
        features.read(match.rounds[-1].board, 0, tells)
        assert features.active[: features.size] == unpeeking
        assert network.points_to_come(features) == wide.points_to_come(features)


def test_a_seat_that_passes_up_a_take_seems_less_likely_to_hold_its_card_until_the_next_deal():
    match = match_with_the_big_casino_passed_up()
    assert beliefs_of(match.view(1)).tells.odds[10] < beliefs_of(match.view(0)).tells.odds[10] / 4
    while match.ply < 8:
        match.play(medium(match.view(match.turn), 0))
    assert len(set(beliefs_of(match.view(1)).tells.odds)) == 1


def test_guesses_give_every_unseen_card_its_turn():
    view = Match(Rules.named(), seed_of(1)).view(0)
    worlds = beliefs_of(view).worlds(11, 11, Chance(0))
    assert sum(world.hands[1] for world in worlds) == Knowledge(view).unseen


@pytest.mark.parametrize("settings", [{}, {"draw": True}, {"seats": 3}, {"seats": 4, "draw": True}])
def test_what_play_outs_remember_changes_no_value(settings):
    for match, _ in zip(random_play(Rules.named(**settings), 3), range(6), strict=False):
        view = match.view(match.turn)
    knowledge, instinct = Knowledge(view), Instinct(view.rules, network_for(view.rules))
    beliefs = Beliefs(view, knowledge, instinct)
    tries = [
        (world, *move.packed) for world in beliefs.worlds(8, 8, Chance(0)) for move in candidates(view)[:2]
    ]
    shared = PlayOuts(knowledge, instinct, beliefs.tells)
    values = [PlayOuts(knowledge, instinct, beliefs.tells).value(*each) for each in tries]
    assert [shared.value(*each) for each in tries * 2] == values * 2
    assert len(set(values)) > 2
