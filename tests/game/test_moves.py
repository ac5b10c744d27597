"""The generator, the checker, the best take and the page's choices all agree with brute force."""

import random

import pytest

from cassino.display.choices import MOST_LISTED, choices, choose_selection
from cassino.game.cards import codes
from cassino.game.errors import TooManyMovesError
from cassino.game.legality import why_illegal
from cassino.game.moves import Move
from cassino.game.notation import read_move
from cassino.game.position import cards_moved
from cassino.game.suggest import best_take, reach
from cassino.players.candidates import candidates
from cassino.text import ENGLISH
from tests.game import brute_force
from tests.playing import cards, position, random_play, random_rules


@pytest.fixture(scope="module", params=range(24))
def solved(request):
    """Small positions from one match under random rules, each with its legal moves."""
    chance = random.Random(request.param)
    views = [
        match.view(match.turn) for match in random_play(random_rules(chance), request.param) if not match.over
    ]
    small = sorted((view for view in views if len(view.table) <= 6), key=lambda view: -len(view.builds))
    return [(view, brute_force.legal_moves(view)) for view in small[:12] + small[-4:]]


def test_every_legal_move_is_listed_once(solved):
    for view, legal in solved:
        assert sorted(map(str, view.legal_moves())) == sorted(map(str, legal))
        assert set(candidates(view)) <= set(legal)


def test_only_legal_moves_pass_the_check(solved):
    chance = random.Random(0)
    for view, legal in solved:
        assert [why_illegal(view, move) for move in legal] == [None] * len(legal)
        totals = [build.total for build in view.builds]
        for _ in range(60):
            card, total = chance.choice(view.hand), chance.randint(1, 14)
            loose = tuple(other for other in view.table if chance.random() < 0.25)
            builds = tuple(total for total in totals if chance.random() < 0.5)
            tried = [
                Move(card, "trail"),
                Move(card, "take", loose, builds),
                Move(card, "build", loose, (), total),
            ]
            tried += [Move(card, "raise", loose, (old,), old + card // 4 + 1) for old in builds]
            for move in tried:
                assert (why_illegal(view, move) is None) == (move in legal), move


def test_moves_read_back_as_written(solved):
    for _, legal in solved:
        assert [read_move(str(move)) for move in legal] == legal


def test_best_take_and_lit_cards(solved):
    for view, legal in solved:

        def merit(take, view=view):
            taken = cards_moved(view, take)
            return sum(map(view.rules.points, taken)), len(taken), sum(card.suit == "S" for card in taken)

        for card in view.hand:
            moves = [move for move in legal if move.card == card]
            takes = [move for move in moves if move.kind == "take"]
            best = best_take(view, card)
            assert best in takes if takes else best is None
            assert not takes or merit(best) == max(map(merit, takes))
            assert set(reach(view, card).loose) == {loose for move in moves for loose in move.loose}
            assert reach(view, card).kinds == {move.kind for move in moves}


def test_the_page_is_offered_exactly_the_legal_moves(solved):
    for view, legal in solved:
        actions = [action for choice in choices(view, ENGLISH).values() for action in choice["actions"]]
        assert sorted(text for action in actions for text in action["moves"].values()) == sorted(
            map(str, legal)
        )
        for move in legal:
            offered = choose_selection(view, move.card, move.loose, move.builds, ENGLISH)
            assert str(move) in [
                action["moves"].get(" ".join(codes(move.loose))) for action in offered["actions"]
            ]
            assert move.kind not in offered["why"]


def test_one_selection_can_make_two_builds():
    offered = choose_selection(position("5C 5D TH", "5H"), *cards("5C"), cards("5H"), [], ENGLISH)
    assert {action["label"] for action in offered["actions"]} == {"Take", "Build 10", "Build 5s", "Trail"}


def test_a_crowded_table_is_not_listed_but_still_has_choices():
    crowded = position("TC TD", " ".join(rank + suit for rank in "A23456789" for suit in "CDHS") + " TH TS")
    with pytest.raises(TooManyMovesError):
        crowded.legal_moves()
    choice = choices(crowded, ENGLISH)["TC"]
    assert choice["actions"] is None
    assert choice["best"]["loose"] == choice["lit"]["loose"] == codes(crowded.table)


def test_moves_are_listed_up_to_one_cap_however_many_cards_are_loose():
    richest = position("4C 8C 9C TC", "AC AD AH AS 2C 2D 2H 2S 3C 3D 3H 3S")
    assert len(richest.legal_moves()) > MOST_LISTED
    assert choices(richest, ENGLISH)["TC"]["actions"] is None
    wide = position("9C TC", "AC AD 2C 2D 3C 3D 4C 4D 5C 5D 6C 6D 7C")
    assert 1000 < len(wide.legal_moves()) <= MOST_LISTED
    assert choices(wide, ENGLISH)["TC"]["actions"]
