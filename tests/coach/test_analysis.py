"""Positions that are set up: their links, what is assumed or refused, and the advice on them."""

import random
from dataclasses import replace
from urllib.parse import parse_qsl, urlsplit

import pytest

from cassino.coach.analysis.address import address_of, board_link, read_address
from cassino.coach.analysis.advice import advise
from cassino.coach.analysis.study import Study
from cassino.game.cards import PACK, cards_in, codes
from cassino.game.engine.board import Board
from cassino.game.errors import CassinoError
from cassino.game.legality import why_illegal
from cassino.game.rules import Rules
from cassino.players.chance import Chance
from cassino.players.knowledge import Knowledge
from cassino.players.levels import LEVELS
from cassino.players.search.play_outs import Search
from tests.playing import finished_match, random_rules

BRIEF = Search(worlds=24, budget=2000)


def study_of(address):
    return Study(read_address(parse_qsl(address)))


def play_out(played):
    while not played.over:
        played.play(LEVELS["easy"].choose(played.view(played.mover), 0))


@pytest.mark.parametrize("number", range(12))
def test_any_position_of_a_match_is_the_same_on_the_board(number):
    rules = replace(random_rules(random.Random(number)), seats=2, partners=False, draw=False, count_out=False)
    real = finished_match(replace(rules, target=None), number).rounds[0]
    again = real.restarted()
    for move in real.moves:
        if link := board_link(again, 0):
            study = study_of(urlsplit(link).query)
            assert address_of(study.sketch) == urlsplit(link).query
            ours, theirs = study.round.view(0), again.view(0)
            assert replace(ours, opening=(), hands=(), moves=(), midway=None) == replace(
                theirs, opening=(), hands=(), moves=()
            )
            assert (study.round.last_taker, study.sketch.their_hand) == (again.last_taker, ())
        again.replay(move)


def test_the_last_deal_is_solved_as_it_is_in_the_match():
    match = finished_match(Rules.named(target=None), 3).before(42)
    linked = study_of(urlsplit(board_link(match.rounds[0], 0)).query)
    advice = advise(linked.round.view(0))
    assert advice.exact
    assert advice == advise(match.view(0))


def test_two_cards_and_a_table_are_enough():
    study = study_of("hand=9S4D&table=4H5SKD")
    view = study.round.view(0)
    won = [card for pile in view.piles for card in pile.cards]
    assert (view.turn, view.hand_sizes, view.deals_left, len(won)) == (0, (2, 2), 5, 5)
    assert not any(view.rules.points(card) or card.suit == "S" or card.rank in "945K" for card in won)
    said = " ".join(map(str, study.assumptions))
    assert all(card.label in said for card in won)
    assert str(advise(view, BRIEF).moves[0].move) == "9S take 4H 5S"


def test_any_handful_of_cards_is_refused_or_plays_to_a_full_count():
    chance, played = random.Random(1), 0
    for _ in range(80):
        cards = iter(codes(chance.sample(PACK, 52)))
        sizes = {"hand": 4, "table": 14, "their_hand": 2, "your_pile": 9, "their_pile": 9}
        parts = [
            f"{name}=" + "".join(next(cards) for _ in range(chance.randint(0, most)))
            for name, most in sizes.items()
        ]
        parts += chance.sample(
            ["turn=them", "dealer=you", "rules=twenty-one", "house=royal", "deals_left=1"], 2
        )
        parts += [f"build={next(cards)}{next(cards)}.them"] * (chance.random() < 0.3)
        try:
            study = study_of("&".join(parts))
        except CassinoError:
            continue
        play_out(study.round)
        assert sorted(card for side in (0, 1) for card in study.round.pile(side).cards) == list(PACK)
        played += 1
    assert played > 25


def test_the_coach_knows_that_a_builder_holds_the_card_and_nothing_more():
    address = "hand=AH2S8S&table=5CKD&build=6C4D.them"
    knowledge = Knowledge(study_of(address).round.view(0))
    board, chance = Board(knowledge.board.rulebook), Chance(1)
    for _ in range(30):
        knowledge.imagine(board, chance)
        assert any(card.rank == "T" for card in cards_in(board.hands[1]))
    whole = f"{address}&their_pile=JCJDJH&dealer=you"
    one, other = (study_of(f"{whole}&their_hand={hand}").round.view(0) for hand in ("TD3H", "TC9H"))
    assert one == other


def test_a_crowded_table_gets_legal_moves_in_order():
    table = "".join(codes(card for card in PACK if card.rank in "A234567" and str(card) != "2S"))
    view = study_of(f"hand=TD9S8S2S&table={table}").round.view(0)
    moves = advise(view, BRIEF).moves
    assert len(moves) > 1
    assert not any(why_illegal(view, each.move) for each in moves)
    assert [each.value for each in moves] == sorted((each.value for each in moves), reverse=True)


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("table=5C", "at least one card in your hand"),
        ("hand=5C&table=5C", "5♣ is in two places"),
        ("hand=5X", '"5X" is not a card'),
        ("hand=5C&hand=6C", 'gives "hand" twice'),
        ("hand=5C&tabel=6C", 'Did you mean "table"'),
        ("hand=5C&turn=me", '"turn" is "you" or "them"'),
        ("hand=5C&deals_left=-1", "is a number"),
        ("hand=5C&deals_left=6", "At most 5 deals"),
        ("hand=5C6C&deals_left=0", "Add their hand, or all the cards won"),
        ("hand=5C&rules=poker", "no rule set"),
        ("hand=5C&house=draw", "no house rule"),
        ("hand=5C&house=aces_high", "Aces high needs Royal"),
        ("hand=5C&build=6C4D", "is not a build"),
        ("hand=5C&build=6C.them", "at least two cards"),
        ("hand=5C&build=6CKD.them", "can't be part of a build"),
        ("hand=5C&build=6C7D.them", "don't split into equal sets"),
        ("hand=5C&build=6C4D.them.9", "don't make a build of 9"),
        ("hand=5C&build=6C4D.you", "you must hold a 10"),
        ("hand=5C&build=6C4D.them&their_hand=9S&dealer=them", "they must hold a 10"),
        ("hand=5C&build=6C4D.them&table=TCTDTHTS", "they must hold a 10"),
        ("hand=5C&build=6C4D.them&dealer=you", "too few cards to take their builds"),
        ("hand=5C2H&build=6C4D.them&build=7C3D.them", "two builds of 10"),
        ("hand=TC2H3H4H&build=6C4D.you", "can't be so full"),
        ("hand=AC2C3C4C5C", "at most 4 cards"),
        ("hand=AC2C3C4C&turn=them&dealer=them", "The dealer plays second"),
        ("hand=AC&their_hand=2C3C", "at most 1 card now"),
        ("hand=AC2C3C4C&table=5C6C7C8C9CTC&deals_left=5", "only 5 can have been laid down"),
        ("hand=AC2C3C4C&table=5C6C7C8C&took_last=you", "must have won some cards"),
        ("hand=AC&your_sweeps=20", "so many sweeps"),
    ],
)
def test_what_cannot_be_is_refused_with_its_cause(address, cause):
    with pytest.raises(CassinoError, match=cause):
        study_of(address)
