"""Random matches of Cassino's relatives, held to a plain referee."""

import random

import pytest

from cassino.game.cards import codes
from cassino.game.count import line_points
from cassino.game.effect import describe
from cassino.game.engine.move_stack import MoveStack
from cassino.game.legality import why_illegal
from cassino.game.moves import Move, unpack
from cassino.game.position import Position, board_of, cards_moved
from cassino.game.record import read_record, write_record
from cassino.game.suggest import best_take, reach
from cassino.lab.protocol.answers import view_from
from cassino.lab.protocol.requests import choose_request
from tests.game import referee
from tests.game.brute_force import subsets
from tests.playing import RELATIVES, finished_match, random_play, random_relative

SEEDS = range(4)


@pytest.fixture(scope="module", params=[(name, seed) for name in RELATIVES for seed in SEEDS], ids=str)
def name_and_seed(request):
    return request.param


@pytest.fixture(scope="module")
def rules(name_and_seed):
    return random_relative(name_and_seed[0], random.Random(str(name_and_seed)))


@pytest.fixture(scope="module")
def match(name_and_seed, rules):
    return finished_match(rules, name_and_seed[1])


@pytest.fixture(scope="module")
def solved(name_and_seed, rules):
    """Any cards as a hand and a table, with their legal moves."""
    chance, found = random.Random(name_and_seed[1]), []
    for size in [*range(7)] * 2:
        # Low cards make the most sums.
        pack = sorted(rules.family.pack, key=lambda card: chance.random() * (card + 30))
        table, hand = tuple(sorted(pack[:size])), tuple(sorted(chance.sample(pack[size:], 4)))
        legal = referee.legal_moves(rules, codes(hand), codes(table))
        found.append((Position(rules, 0, hand, table, ()), sorted(legal)))
    return found


def test_the_legal_moves_are_listed_once_and_only_they_pass_the_check(solved):
    for position, legal in solved:
        assert sorted(map(str, position.legal_moves())) == legal
        tried = [
            Move(card, "take" if loose else "trail", loose)
            for card in position.hand
            for loose in subsets(position.table)
        ]
        assert sorted(str(move) for move in tried if not why_illegal(position, move)) == legal


def test_best_take_and_lit_cards(solved):
    for position, _ in solved:

        def merit(take, position=position):
            taken, rules = cards_moved(position, take), position.rules
            forty = rules.name in referee.FORTY
            return (
                sum(map(rules.points, taken)) + describe(position, take).sweep,
                sum(card.rank == "7" for card in taken) * forty,
                len(taken),
                sum(card.suit == ("D" if forty else "S") for card in taken),
            )

        for card in position.hand:
            moves = [move for move in position.legal_moves() if move.card == card]
            merits = {move: merit(move) for move in moves if move.kind == "take"}
            assert merits.get(best_take(position, card)) == max(merits.values(), default=None)
            assert set(reach(position, card).loose) == {loose for move in moves for loose in move.loose}
            assert reach(position, card).kinds == {move.kind for move in moves}


def test_a_search_is_given_every_move_but_for_suits(rules, solved):
    def face(move):
        return move if rules.prime else (move.card.rank, *(card.rank for card in move.loose))

    for position, _ in solved:
        stack = MoveStack(256, 1, 256, True)
        stack.generate(board_of(position))
        given, legal = {unpack(*stack.move(index)) for index in range(stack.size)}, position.legal_moves()
        assert given <= set(legal)
        assert set(map(face, given)) == set(map(face, legal))


def test_every_card_is_somewhere_and_a_move_exists(rules):
    pack = [rank + suit for rank in referee.ranks(rules) for suit in "CDHS"]
    for match, _ in zip(random_play(rules, 1), range(60), strict=False):
        views = [match.view(seat) for seat in range(rules.seats)]
        stock = [hand for hands in match.rounds[-1].dealing.deals[len(views[0].hands) :] for hand in hands]
        places = [*stock, *(view.hand for view in views), views[0].table]
        places += [pile.cards for pile in views[0].piles]
        assert codes(sorted(card for place in places for card in place)) == pack
        assert match.over or views[match.turn].legal_moves()


def test_every_round_is_counted_as_the_referee_counts_it(match):
    rules, sides = match.rules, range(match.rules.sides)
    for played in match.rounds:
        piles, sweeps, last, leftovers = referee.play_out(
            rules, played.dealer, codes(played.dealing.table), [*map(str, played.moves)], played.scores_before
        )
        counted = referee.points(rules, piles, sweeps, last)
        assert played.side_points == counted
        assert [sum(line_points(played, line, side) for line in rules.count) for side in sides] == counted
        assert sorted(codes(played.leftovers)) == sorted(leftovers)
        assert rules.name != "escoba" or referee.pips(rules, leftovers) % 15 == 10
    second, best = sorted(match.scores[: rules.sides])[-2:]
    assert second < best >= {"escoba": 21, "finnish": 16, "swedish": 16}.get(rules.name, 11)


def test_a_match_survives_its_record_and_a_view_the_protocol(match):
    again = read_record(write_record(match)).match
    assert (again.rules, again.moves, again.scores) == (match.rules, match.moves, match.scores)
    earlier = match.before(match.ply - 1)
    view = earlier.view(earlier.turn)
    assert view_from(choose_request(view, "easy", 0)) == view
