import random

import pytest
from pettingzoo.test import api_test, seed_test

import cassino
from cassino.game.moves import Move
from cassino.lab.rl.spelling import Spelling
from cassino.pettingzoo import env
from tests.playing import position, random_play, random_rules


@pytest.mark.filterwarnings("ignore:Observation")  # Advice against the usual dict of observation and mask.
@pytest.mark.parametrize(
    "rules", ["classic", "twenty-one", cassino.Rules.named(seats=4, partners=True, target=11)]
)
def test_pettingzoos_own_tests(rules):
    api_test(env(rules), num_cycles=400)
    seed_test(lambda: env(rules), num_cycles=200)


@pytest.mark.parametrize("number", range(16))
def test_the_steps_reach_every_legal_move_and_no_dead_end(number):
    for match, _ in zip(random_play(random_rules(random.Random(number)), number), range(40), strict=False):
        if match.over or len((view := match.view(match.turn)).table) > 6:
            continue
        reached, waiting = set(), [Spelling(view)]
        while waiting:
            spelling = waiting.pop()
            following = {spelling.after(step) for step in spelling.open_steps()}
            assert following
            waiting += [then for then in following - reached if isinstance(then, Spelling)]
            reached |= following
        assert {move for move in reached if isinstance(move, Move)} == set(view.legal_moves())


def test_a_table_too_crowded_to_list_can_be_swept():
    table = " ".join(rank + suit for rank in "A23456789" for suit in "CDHS")
    spelling = Spelling(position("TC", table))
    while isinstance(spelling, Spelling):
        spelling = spelling.after(spelling.open_steps()[0])
    assert (spelling.kind, len(spelling.loose)) == ("take", 36)


def test_rewards_are_the_lead_and_masked_actions_are_refused():
    game = env()
    game.reset(seed=3)
    with pytest.raises(cassino.IllegalMoveError, match="masked"):
        game.step(66)
    rewards = {}
    for agent in game.agent_iter():
        seen, rewards[agent], over, _, _ = game.last()
        game.step(None if over else int(seen["action_mask"].argmax()))
    first, second = game._match.scores
    assert rewards == {"player_0": first - second, "player_1": second - first}
