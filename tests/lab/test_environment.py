import random
import re
import runpy
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import cassino
from cassino.game.moves import Move
from cassino.game.shuffle import computer_seed
from cassino.lab.arena.entrants import fair_player
from cassino.lab.rl.spelling import TRAIL, Spelling
from cassino.pettingzoo import env, policy_move
from cassino.players.casual import choose as casual
from tests.playing import RELATIVES, position, random_play, random_relative, random_rules


@pytest.mark.filterwarnings("ignore:Observation")  # Advice against the usual dict of observation and mask.
@pytest.mark.parametrize(
    "rules", ["classic", "twenty-one", cassino.Rules.named(seats=4, partners=True, target=11)]
)
def test_pettingzoos_own_tests(rules):
    api_test(env(rules), num_cycles=400)
    seed_test(lambda: env(rules), num_cycles=200)


@pytest.mark.filterwarnings("ignore:Observation")
@pytest.mark.parametrize("name", RELATIVES)
def test_the_relatives_have_the_same_spaces(name):
    game = env(name)
    assert game.observation_space("player_1") == env().observation_space("player_1")
    assert game.action_space("player_1") == env().action_space("player_1")
    api_test(game, num_cycles=30)


@pytest.mark.parametrize(("number", "relative"), list(enumerate([None] * 16 + RELATIVES)))
def test_the_steps_reach_every_legal_move_and_no_dead_end(number, relative):
    chance = random.Random(number)
    rules = random_relative(relative, chance) if relative else random_rules(chance)
    for match, _ in zip(random_play(rules, number), range(40), strict=False):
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


@pytest.mark.filterwarnings("ignore:Observation")
def test_an_opponent_leaves_one_agent_with_the_same_spaces():
    game = env(cassino.Rules.named(seats=4, partners=True, target=None), opponent="easy")
    assert game.possible_agents == ["player_0"]
    assert game.observation_space("player_0") == env().observation_space("player_0")
    assert game.action_space("player_0") == env().action_space("player_0")
    api_test(game, num_cycles=60)
    seed_test(lambda: env(opponent="easy"), num_cycles=60)
    with pytest.raises(cassino.CassinoError, match="There is no level"):
        env(opponent="owl")


def test_the_opponent_is_that_level_and_a_policy_sees_the_same_outside_the_environment():
    game, seats = env(opponent="casual"), set()

    def in_step(seen):
        theirs = game.observe("player_0")
        assert all(np.array_equal(seen[part], theirs[part]) for part in theirs)
        game.step(action := int(seen["action_mask"].argmax()))
        return action

    for seed in range(6):
        game.reset(seed=seed)
        played, seat = game._match, game._match.turn
        seats.add(seat)
        again = cassino.new_match(played.rules, seed=played.seed)
        while not again.over:
            view = again.view(again.turn)
            own = view.seat == seat
            again.play(policy_move(view, in_step) if own else casual(view, computer_seed(played.seed)))
        assert again.moves == played.moves
        assert game.last()[1:3] == (again.scores[seat] - again.scores[1 - seat], True)
    assert seats == {0, 1}


def test_the_manuals_policy_learns_and_enters_the_arena(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/python.md").read_text()
    (script := tmp_path / "policy.py").write_text(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    runpy.run_path(str(script), run_name="__main__")
    lead = 0
    with ExitStack() as cleanup:
        players = [fair_player(name, "", 60, cleanup) for name in (f"{script}:Policy", "random")]
        for seed in range(10):
            match, own = cassino.new_match(cassino.Rules.named(target=None), seed=seed // 2), seed % 2
            while not match.over:
                match.play(players[match.turn != own](match.view(match.turn), seed))
            lead += match.scores[own] - match.scores[1 - own]
    assert lead > 10
    assert np.load(tmp_path / "policy.npy").argmin() == TRAIL
