"""A worked example of each setting, beside what the plain rules say of it."""

import random
from contextlib import suppress
from dataclasses import fields, replace

import pytest

from cassino.display.events import call_of
from cassino.display.rules_summary import house_names, summary
from cassino.game.cards import PACK, mask_of
from cassino.game.engine.board import Board
from cassino.game.engine.rulebook import rulebook_of
from cassino.game.errors import RulesError
from cassino.game.families import FAMILIES
from cassino.game.legality import why_illegal
from cassino.game.match import Match
from cassino.game.notation import read_move
from cassino.game.position import board_of, builds_on
from cassino.game.rules import Rules
from cassino.game.score import player_score
from cassino.text import ENGLISH
from tests.playing import build, cards, finished_match, position, random_rules, seed_of

ACES_HIGH = {"royal": True, "aces_high": True}


@pytest.mark.parametrize(
    ("settings", "hand", "table", "builds", "move"),
    [
        ({"royal": True}, "KC", "6D 7H KD KH", [], "KC take 6D 7H KD KH"),
        ({"royal": True}, "AC QD", "JH", [], "AC build 12 with JH"),
        (ACES_HIGH, "AC", "AD KH 5C 9S", [], "AC take AD 5C 9S KH"),
        (ACES_HIGH, "AC 6D", "8H", [], "6D build 14 with 8H"),
        ({"matching_courts": True}, "JC", "JD JH JS", [], "JC take JD JH JS"),
        ({"builds_in_sums": True}, "6D TC", "4H", [build(6, "2C 4C", 0)], "TC take 4H [6]"),
        ({"owners_may_trail": True}, "6D KC", "", [build(6, "2C 4C", 0)], "KC trail"),
    ],
)
def test_a_setting_allows_a_move(settings, hand, table, builds, move):
    allowed = position(hand, table, *builds, **settings)
    assert why_illegal(allowed, read_move(move)) is None
    assert why_illegal(replace(allowed, rules=Rules.named()), read_move(move))


@pytest.mark.parametrize(
    ("settings", "hand", "table", "builds", "move", "why"),
    [
        (ACES_HIGH, "AC", "AD 5C 9S", [], "AC take AD 5C 9S", "1 or as 14, not both"),
        (ACES_HIGH, "AC AD", "AH", [build(14, "6D 8H", 0)], "AC build 1 with AH", "an ace for each"),
        ({"matching_courts": True}, "JC", "JD JH JS", [], "JC take JD JH", "never two"),
        ({"builds_in_sums": True}, "TC", "4H", [build(6, "2C 4C 6S", 1)], "TC take 4H [6]", "multiple build"),
        ({"owners_may_trail": True}, "6D KC", "", [build(6, "2C 4C", 0)], "6D trail", "must keep a 6"),
    ],
)
def test_a_setting_has_its_limit(settings, hand, table, builds, move, why):
    assert why in str(why_illegal(position(hand, table, *builds, **settings), read_move(move)))


@pytest.mark.parametrize("move", ["6D build 6", "2D raise 4 to 6"])
@pytest.mark.parametrize(("last_to_add_owns", "owners"), [(False, (0, 1)), (True, (0,))])
def test_who_owns_a_build_after_an_addition(move, last_to_add_owns, owners):
    builds = build(4, "AC 3C", 1), build(6, "2C 4C", 1)
    board = board_of(position("2D 6D 6H", "", *builds, last_to_add_owns=last_to_add_owns))
    board.play(*read_move(move).packed)
    assert builds_on(board)[-1].owners == owners


@pytest.mark.parametrize(
    ("sweeps", "points"), [("scored", [2, 1]), ("unscored", [0, 0]), ("cancelling", [1, 0])]
)
def test_two_sweeps_against_one(sweeps, points):
    board = Board(rulebook_of(Rules.named(sweeps=sweeps)), 0, mask_of(cards("KC")))
    for move in ["KD take KC", "QC trail", "QD take QC", "3C trail", "4C trail", "7C take 3C 4C"]:
        board.play(*read_move(move).packed)
    assert [board.points(0), board.points(1)] == points


def test_spade_has_24_points_a_round_and_goes_to_61():
    rules = Rules.named(spade=True, sweeps="unscored")
    assert [rules.points(card) for card in cards("AD AS 2S 9S TD JS")] == [1, 2, 2, 1, 2, 2]
    assert sum(map(rules.points, PACK)) + sum(race.points for race in rules.races.values()) == 24
    match = finished_match(rules, 1)
    assert {sum(played.points) for played in match.rounds} <= {21, 24}
    own, other = match.scores
    assert player_score(match, 0) == 10 * own + 10 * max(0, 61 - other) + 100 * (own > other)


def test_draw_refills_the_hand_until_the_dealer_calls():
    match = Match(Rules.named(draw=True, target=None), seed_of(1))
    seen = []
    while not match.over:
        seat = match.turn
        match.play(f"{match.view(seat).hand[0]} trail")
        seen.append((len(match.view(seat).hand), call_of(match.rounds[-1], ENGLISH)))
    assert seen == [(4, None)] * 39 + [(size, "Last") for size in (4, 3, 3, 2, 2, 1, 1, 0, 0)]


@pytest.mark.parametrize(("count_out", "over"), [(False, False), (True, True)])
def test_counting_out_ends_the_match_on_the_take(count_out, over):
    board = board_of(position("TC", "TD KH", count_out=count_out))
    board.set_score(0, 19)
    board.play(*read_move("TC take TD").packed)
    assert board.over() == over


@pytest.mark.parametrize(("spades", "points"), [("3S 4S 5S 6S 7S 8S", 0), ("3S 4S 5S 6S 7S 8S 9S", 1)])
def test_a_majority_counts_once_it_cannot_be_lost(spades, points):
    board = board_of(position("KC", f"{spades} KH", count_out=True))
    board.play(*read_move(f"KC take {spades}").packed)  # The board takes any move on trust.
    assert board.points(0) == points


def test_every_setting_can_be_told():
    assert {name for family in FAMILIES.values() for name in family.switches} == {
        field.name for field in fields(Rules) if field.type is bool
    } - {"partners"}
    assert list(map(str, summary(Rules.named("twenty-one", royal=True, target=None)))) == [
        "Two players.",
        "Hands of 6 cards, then 5, and an empty table at the start.",
        "The match is one round.",
        "Clearing the table scores nothing.",
        "Royal: Jacks count 11, queens 12 and kings 13, and play like any other number.",
    ]
    with pytest.raises(RulesError, match='"seats" beside "house"'):
        Rules.with_house("classic", {"seats": 3})


@pytest.mark.parametrize(
    ("rules", "house", "names"),
    [
        ("classic", {"target": 31}, []),
        ("twenty-one", {}, []),
        ("classic", {"sweeps": "unscored"}, ["Sweeps not scored"]),
        ("twenty-one", {"sweeps": "scored"}, ["Sweeps scored"]),
        ("classic", {"royal": True, "aces_high": True}, ["Royal", "Aces high"]),
        ("classic", {"sweeps": "cancelling", "draw": True}, ["Draw", "Cancelling sweeps"]),
    ],
)
def test_only_what_differs_from_the_rule_set_is_named(rules, house, names):
    assert list(map(str, house_names(Rules.named(rules, **house)))) == names


@pytest.mark.parametrize("number", range(40))
def test_only_settings_that_differ_are_stored(number):
    rules = random_rules(random.Random(number))
    stored = rules.to_stored()
    assert Rules.from_stored(stored) == Rules.from_stored(rules.to_dict()) == rules
    for setting in stored.keys() - {"name", "seats", "partners"}:
        with suppress(RulesError):  # Another may need it.
            assert Rules.from_stored({name: stored[name] for name in stored.keys() - {setting}}) != rules


def test_the_usual_game_stores_no_setting():
    assert Rules.named().to_stored() == {"name": "classic", "seats": 2, "partners": False}
    assert Rules.named(spade=True).to_stored().keys() == {"name", "seats", "partners", "spade"}
