"""The order of the quick levels, and how the weaker ones err. benchmarks/levels.py measures the gaps."""

from dataclasses import replace
from itertools import pairwise

import pytest

from cassino import _compiled
from cassino.game.match import Match
from cassino.game.rules import Rules
from cassino.players.candidates import candidates
from cassino.players.knowledge import Knowledge
from cassino.players.levels import LEVELS, with_usual_length
from tests.playing import RELATIVES, cards, seed_of

ONE_ROUND = Rules.named(target=None)
compiled_only = pytest.mark.skipif(not _compiled.extensions(), reason="too slow interpreted")


def lead(first, second, pairs, rules=ONE_ROUND):
    total = 0
    for number in range(pairs):
        for side in range(2):
            match = Match(rules, seed_of(number))
            while not match.over:
                match.play((first if match.turn % 2 == side else second)(match.view(match.turn), number))
            total += match.scores[side] - match.scores[1 - side]
    return total / (2 * pairs)


def child(view, seed):
    """Takes a pair or a sum of two cards, never builds, and trails its least useful card."""
    moves = candidates(view)
    takes = [move for move in moves if move.kind == "take" and len(move.loose) <= 2]
    trails = [move for move in moves if move.kind == "trail"]
    if takes:
        return max(takes, key=lambda move: len(move.loose) + len(move.builds))
    return min(trails, key=lambda move: view.rules.points(move.card))


@compiled_only
@pytest.mark.parametrize(("lower", "higher"), list(pairwise(LEVELS))[:-1])
def test_each_quick_level_beats_the_one_below(lower, higher):
    assert lead(LEVELS[higher].choose, LEVELS[lower].choose, 50) > 0.5


@compiled_only
@pytest.mark.parametrize("name", RELATIVES)
def test_in_each_relative_sharp_beats_casual_and_casual_beats_beginner(name):
    sharp, casual, beginner = (LEVELS[level].choose for level in ("sharp", "casual", "beginner"))
    rules = Rules.named(name, target=None)
    pairs = 25 if rules.deal_sizes[0] == 3 else 6
    assert min(lead(sharp, casual, pairs, rules), lead(casual, beginner, pairs, rules)) > 0.3


@compiled_only
def test_a_child_who_knows_the_rules_beats_beginner():
    assert lead(child, LEVELS["beginner"].choose, 100) > 0.5


def choices(level, hand, table):
    """What a level plays under a hundred seeds, leading to the first deal."""
    view = Match(ONE_ROUND, seed_of(0)).view(0)
    view = replace(view, hand=cards(hand), hands=(cards(hand),), table=cards(table), opening=cards(table))
    return [str(LEVELS[level].choose(view, seed)) for seed in range(100)]


@pytest.mark.parametrize("level", ["beginner", "easy", "casual", "sharp"])
def test_a_weaker_level_misses_some_long_sums_but_never_a_pair(level):
    assert set(choices(level, "TD JC QC KC", "TS 6C 7H 8C")) == {"TD take TS"}
    assert 0 < choices(level, "TD JC QC QD", "AS 2S 7S KC").count("TD take AS 2S 7S") < 100


def test_casual_forgets_the_cards_that_have_gone():
    match = Match(ONE_ROUND, seed_of(1))
    while match.ply < 40:
        match.play(LEVELS["easy"].choose(match.view(match.turn), 0))
    view = match.view(0)
    knowledge = Knowledge(view)
    assert knowledge.is_complete()
    knowledge.forget_piles()
    assert knowledge.unseen.bit_count() == 4 + sum(len(pile.cards) for pile in view.piles)


def test_the_two_lowest_levels_usually_play_one_round():
    assert [level for level in LEVELS if with_usual_length({}, [level])] == ["beginner", "easy"]


@pytest.mark.parametrize("house", [{"spade": True}, {"count_out": True}, {"target": 31}])
def test_a_target_that_is_stated_or_implied_stands_at_any_level(house):
    assert with_usual_length(house, ["easy"]) == house
    assert with_usual_length({"spade": False}, ["easy"])["target"] is None
