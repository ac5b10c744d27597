import random
from collections import Counter
from dataclasses import replace

import pytest

from cassino.game.dealing import Dealing
from cassino.game.errors import IllegalMoveError
from cassino.game.legality import why_illegal
from cassino.game.match import Match
from cassino.game.round import Round
from cassino.game.rules import Rules
from cassino.players.levels import LEVELS
from tests.playing import RELATIVES, random_play, random_relative, random_rules, seed_of

each_level = pytest.mark.parametrize("level", LEVELS)


def redealt(played, seat, chance):
    """The same round with the cards that a seat has not seen dealt again, if the moves allow it."""
    view = played.view(seat)
    seen = {
        *view.opening,
        *(card for hand in view.hands for card in hand),
        *(move.card for move in view.moves),
    }
    hidden = [card for hands in played.dealing.deals for hand in hands for card in hand if card not in seen]
    swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    deals = tuple(
        tuple(tuple(sorted(swap.get(card, card) for card in hand)) for hand in hands)
        for hands in played.dealing.deals
    )
    other = Round(played.rules, played.dealer, Dealing(view.opening, deals), played.scores_before)
    try:
        for move in played.moves:
            other.play(move)
    except IllegalMoveError:
        return None
    return other


@each_level
@pytest.mark.parametrize("name", ["classic", "twenty-one"])
def test_redealing_the_hidden_cards_never_changes_the_move(level, name):
    chance = random.Random(1)
    choose = LEVELS[level].choose
    compared = 0
    for match in random_play(Rules.named(name, target=None), 7):
        played, seat = match.rounds[-1], match.turn
        if not match.over and match.ply % 3 == 0:
            other = next(filter(None, (redealt(played, seat, chance) for _ in range(200))), played)
            compared += other.view(1 - seat).hand != played.view(1 - seat).hand
            assert other.view(seat) == played.view(seat)
            assert choose(other.view(seat), 5) == choose(played.view(seat), 5)
    assert compared >= 10


@each_level
@pytest.mark.parametrize("name", RELATIVES)
def test_in_each_relative_a_level_plays_legally_and_as_if_the_hidden_cards_were_any_others(level, name):
    chance = random.Random(f"{level} {name}")
    choose = LEVELS[level].choose
    compared = 0
    for rules in (Rules.named(name), random_relative(name, chance)):
        for match in random_play(replace(rules, target=None), 7):
            if match.ply in (1, 10, 16, 26):
                played, seat = match.rounds[-1], match.turn
                other = redealt(played, seat, chance)
                compared += other.board.hands != played.board.hands
                move = choose(played.view(seat), 5)
                assert why_illegal(played.view(seat), move) is None
                assert choose(other.view(seat), 5) == move
    assert compared >= 6


@each_level
def test_each_level_takes_builds_raises_and_trails(level):
    kinds = Counter()
    for number in range(60):
        match = Match(Rules.named(target=None), seed_of(number))
        while not match.over:
            match.play(LEVELS[level].choose(match.view(match.turn), number))
        kinds.update(move.kind for move in match.moves)
        if len(kinds) == 4:
            break
    assert set(kinds) == {"take", "build", "raise", "trail"}


@each_level
@pytest.mark.parametrize("number", range(10))
def test_each_level_plays_legally_under_any_rules(level, number):
    rules = replace(random_rules(random.Random(number)), target=None, count_out=False)
    for match in random_play(rules, number):
        if not match.over and match.ply % 7 == 0:
            view = match.view(match.turn)
            assert why_illegal(view, LEVELS[level].choose(view, number)) is None


@each_level
@pytest.mark.parametrize("trails", [24, 40])
def test_each_level_moves_on_a_crowded_table(level, trails):
    match = Match(Rules.named(), seed_of(3))
    for _ in range(trails):
        match.play(f"{match.view(match.turn).hand[0]} trail")
    view = match.view(match.turn)
    assert why_illegal(view, LEVELS[level].choose(view, 0)) is None
