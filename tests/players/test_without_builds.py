"""How the computer values, guesses and solves in Cassino's relatives."""

import random
from dataclasses import replace
from itertools import combinations, count, islice

import pytest

from cassino.game.cards import cards_in, mask_of
from cassino.game.engine.board import Board
from cassino.game.engine.rulebook import rulebook_of
from cassino.game.match import Match
from cassino.game.position import Position
from cassino.game.round import Round
from cassino.game.rules import Rules
from cassino.lab.arena import yardsticks
from cassino.players.chance import Chance
from cassino.players.knowledge import Knowledge
from cassino.players.levels import LEVELS
from cassino.players.luck import luck_in
from cassino.players.network.catches import Catches
from cassino.players.network.plain_features import FEATURES, PlainFeatures
from cassino.players.network.stakes import Stakes
from cassino.players.network.weights import LEARNED, network_for, read_weights
from cassino.players.network.wide_layers import WideNetwork
from cassino.players.search import collecting, evaluation
from cassino.players.search.ending import Ending
from cassino.players.search.foresight import Foresight
from tests.players.test_hard import beliefs_of, by_match, outcome
from tests.playing import RELATIVES, cards, finished_match, random_play, random_relative, seed_of

SCOPA = Rules.named("scopa")


def with_piles(rules, ours, theirs):
    board = Board(rulebook_of(rules))
    for side, pile in enumerate((ours, theirs)):
        board.set_pile(side, mask_of(cards(pile)), 0)
    return board


@pytest.mark.parametrize(
    ("ours", "theirs", "lead"),
    [
        ("7C 7D 6H 6S", "6C 6D 7H AS", 1000),
        ("7C 7D 6H 6S", "6C 6D 7H 7S", 0),
        ("7C 7D 7H", "KC KD KH KS", -1000),
    ],
)
def test_a_settled_primiera_is_valued_as_it_is_counted(ours, theirs, lead):
    assert collecting.lead(with_piles(SCOPA, ours, theirs), 0, 0) == pytest.approx(lead, abs=1)


def test_a_napola_is_valued_by_its_chances():
    rulebook = rulebook_of(Rules.named("scopa", napola=True))

    def to_come(pile, still_open):
        return collecting.run_to_come(rulebook, mask_of(cards(pile)), mask_of(cards(still_open)))

    assert to_come("AD 2D 3D 4D 6D", "7D") == 4000
    assert to_come("AD 2D", "3D 4D") == 3000 // 2 + 1000 // 4
    assert to_come("AD 3D", "4D") == 0


@pytest.mark.parametrize("name", ["scopa", "escoba"])
def test_the_sampler_and_the_network_prize_the_settebello_then_sevens_and_coins(name):
    rules = Rules.named(name)
    order = ["7D", "7S", "KS"], ["7D", "KD", "KS"]
    stakes = Stakes()
    stakes.survey(with_piles(rules, "", ""), 0)
    for best, good, plain in order:
        leads = [evaluation.lead(with_piles(rules, card, ""), 0, True) for card in (best, good, plain)]
        worths = [stakes.worth[cards(card)[0]] for card in (best, good, plain)]
        for values in (leads, worths):
            assert values[0] > values[1] + 1000 > values[2] + 1100


def test_a_five_is_worth_more_than_a_king_until_both_sides_have_better_in_its_suit():
    def gap(ours, theirs):
        six, king = (with_piles(SCOPA, f"{ours} {card}", theirs) for card in ("5S", "KS"))
        return evaluation.lead(six, 0, True) - evaluation.lead(king, 0, True)

    assert gap("7H 6H", "7S 6S") > 30
    assert gap("7H 6S", "7S 6H") == 0


@pytest.mark.parametrize("name", RELATIVES)
def test_the_network_is_shown_a_legal_take_for_every_card_that_has_one(name):
    chance = random.Random(name)
    for rules in (Rules.named(name), random_relative(name, chance)):
        catches = Catches(rules)
        for size in range(8):
            *table, card = chance.sample(rules.family.pack, size + 1)
            moves = Position(rules, 0, (card,), tuple(sorted(table)), ()).legal_moves()
            takes = [move.loose for move in moves if move.kind == "take"]
            catches.survey(mask_of(table))
            assert cards_in(catches.of(catches.kind_of[card])) in (takes or [()])


@pytest.mark.parametrize("name", RELATIVES)
def test_the_network_sees_no_other_hand_and_sums_the_same_both_ways(name):
    rules = random_relative(name, random.Random(name))
    network, wide = network_for(rules), WideNetwork(read_weights(LEARNED / f"{name}.gz", name))
    features = PlainFeatures(rules)
    for match in islice(random_play(rules, 1), 0, rules.plays, 3):
        tells = beliefs_of(match.view(0)).tells
        features.read(Knowledge(match.view(0)).board, 0, tells)
        unpeeking = features.active[: features.size]
        assert 0 <= min(unpeeking) <= max(unpeeking) < FEATURES
        features.read(match.rounds[-1].board, 0, tells)
        assert features.active[: features.size] == unpeeking
        assert network.points_to_come(features) == wide.points_to_come(features)


@pytest.mark.parametrize("name", ["scopa", "escoba", "finnish", "swedish"])
@pytest.mark.parametrize("number", range(3))
def test_the_last_deal_is_played_exactly(name, number):
    rules = Rules.named(name)
    played = Match(rules, seed_of(number)).rounds[0]
    played.scores_before = (rules.target - 3, rules.target - 3)
    played = played.restarted()
    while len(played.moves) < rules.plays - 6:
        played.play(LEVELS["medium"].choose(played.view(played.turn), 0))
    outcomes = {move: outcome(played, move, by_match) for move in played.position().legal_moves()}
    assert outcomes[LEVELS["hard"].choose(played.view(0), 0)] == max(outcomes.values())


def after_the_settebello_is_passed_up(name):
    """The leader trails, though any 7 would take it."""
    seeds = map(seed_of, count())
    while True:
        match = Match(Rules.named(name), next(seeds))
        if name == "scopone" and "7D" in str(match.view(0).hand):
            match.play("7D trail")
        view = match.view(match.turn)
        trails = [move for move in view.legal_moves() if move.kind == "trail"]
        if "7D" in str(view.table) and "7" not in str(view.hand) and trails:
            match.play(trails[-1])
            return view.seat, match.view(match.turn)


@pytest.mark.parametrize("name", ["scopa", "scopone"])
def test_passing_up_the_settebello_is_evidence_and_not_proof(name):
    seat, view = after_the_settebello_is_passed_up(name)

    def share_with_a_seven(worlds):
        return sum(bool(world.hands[seat] & view.rules.family.prize_rank) for world in worlds) / len(worlds)

    believed = beliefs_of(view).worlds(1000, 1000, Chance(0))
    blind = yardsticks.sampler(1000).imagine(view, 0)
    assert 0 < share_with_a_seven(believed) < share_with_a_seven(blind) / 2
    sizes = {tuple(hand.bit_count() for hand in world.hands[: view.rules.seats]) for world in believed}
    assert sizes == {view.hand_sizes}


def test_an_opening_escoba_is_the_dealers_luck():
    rules = Rules.named("escoba", target=None)
    lucky = (number for number in count() if Match(rules, seed_of(number)).rounds[0].opening_sweeps)
    openings = [finished_match(rules, number).rounds[0].before(1) for number in islice(lucky, 6)]
    assert sum(luck_in(played, played.dealer, 20) for played in openings) / 6 > 0.6


@pytest.mark.parametrize("name", ["scopa", "escoba"])
def test_a_last_deal_is_foreseen_as_the_mean_of_all_twenty_ways_to_deal_it(name):
    rules = Rules.named(name, target=None)
    played = finished_match(rules, 4).rounds[0]
    *earlier, last = played.dealing.deals
    stock = sorted([*last[0], *last[1]])
    margins = []
    for hand in combinations(stock, 3):
        deals = (*earlier, (hand, tuple(card for card in stock if card not in hand)))
        other = Round(rules, played.dealer, replace(played.dealing, deals=deals))
        for move in played.moves[:30]:
            other.replay(move)
        margins.append(Ending.of(other).margin())
    board = played.before(30).board
    for seat in range(2):
        board.set_hand(seat, 0)
    foresight = Foresight(board.rulebook, 0)
    assert not foresight.sees(played.before(24).board)
    assert foresight.sees(board)
    assert foresight.value == sum(margins) // 20
    assert len(set(margins)) > 1
