"""A worked example of each setting, beside what the plain rules say of it."""

from dataclasses import fields, replace

import pytest

from cassino.game.board import Board
from cassino.game.cards import PACK, mask_of
from cassino.game.errors import RulesError
from cassino.game.house_rules import PRESETS, SWITCHES, house_names, house_settings, summary, with_house_rules
from cassino.game.legality import why_illegal
from cassino.game.match import Match
from cassino.game.notation import read_move
from cassino.game.position import board_of, builds_on
from cassino.game.rules import Rules
from cassino.game.score import player_score
from cassino.game.terms import terms_of
from tests.playing import build, cards, finished_match, position, seed_of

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
    assert why in why_illegal(position(hand, table, *builds, **settings), read_move(move))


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
    board = Board(terms_of(Rules.named(sweeps=sweeps)), 0, mask_of(cards("KC")))
    for move in ["KD take KC", "QC trail", "QD take QC", "3C trail", "4C trail", "7C take 3C 4C"]:
        board.play(*read_move(move).packed)
    assert [board.points(0), board.points(1)] == points


def test_spade_has_24_points_a_round_and_goes_to_61():
    rules = Rules.named(spade=True, sweeps="unscored")
    assert [rules.points(card) for card in cards("AD AS 2S 9S TD JS")] == [1, 2, 2, 1, 2, 2]
    assert sum(map(rules.points, PACK)) + rules.most_cards_points + rules.most_spades_points == 24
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
        seen.append((len(match.view(seat).hand), match.view(seat).call))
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


def test_every_setting_and_preset_can_be_told():
    assert set(SWITCHES) == {field.name for field in fields(Rules) if field.type is bool} - {"partners"}
    for name, house in PRESETS.values():
        assert house_settings(with_house_rules(name, house)) == house
    assert summary(Rules.named("twenty-one", royal=True, target=None)) == [
        "Two players.",
        "Hands of 6 cards, then 5, and an empty table at the start.",
        "The match is one round.",
        "Clearing the table scores nothing.",
        "Royal: Jacks count 11, queens 12 and kings 13, and play like any other number.",
    ]
    with pytest.raises(RulesError, match='"seats" beside "house"'):
        with_house_rules("classic", {"seats": 3})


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
    assert house_names(Rules.named(rules, **house)) == names
