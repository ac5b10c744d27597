"""Digests of whole matches of every level. Each ends in a last deal, which two seats solve.

If a level's digest changes, raise ENGINE_VERSION. Medium's never may: it is the daily's opponent, and the
source of the puzzles that people have shared.
"""

import hashlib
import json
from pathlib import Path

import pytest

from cassino import _compiled, computer_move, new_match
from cassino.game.rules import Rules
from cassino.players.greedy import greedy
from cassino.players.levels import LEVELS
from tests.playing import RELATIVES

PINNED = json.loads(Path(__file__).with_name("whole_matches.json").read_text())
GAMES = {
    "two": Rules.named(),
    "three": Rules.named(seats=3, target=11),
    "four": Rules.named(seats=4, target=11),
    "partners": Rules.named(seats=4, partners=True, target=11),
    "twenty-one": Rules.named("twenty-one", target=11),
    "draw": Rules.named(draw=True, target=11),
    "draw for three": Rules.named(seats=3, draw=True, target=None),
    "royal": Rules.named(royal=True, aces_high=True, builds_in_sums=True, count_out=True, target=11),
    "spade": Rules.named(spade=True, matching_courts=True, sweeps="cancelling", target=21),
    "owners": Rules.named(last_to_add_owns=True, owners_may_trail=True, target=11),
    **{name: Rules.named(name, target=None) for name in RELATIVES},
    "scopa for three": Rules.named("scopa", seats=3, napola=True, ace_takes_all=True, target=None),
    "setenta": Rules.named("escoba", setenta=True, target=11),
}


def digest(level, rules, seed):
    """The level has the first seat and its partner's, against greedy. Medium has every seat."""
    match = new_match(rules, seed=seed)
    while not match.over:
        view = match.view(match.turn)
        is_level = level == "medium" or rules.side_of(view.seat) == 0
        match.play(computer_move(view, level, seed=seed) if is_level else greedy(view, seed))
    return hashlib.sha256(f"{match.moves}{match.scores}".encode()).hexdigest()[:12]


def digests(level):
    seeds = range(4 if level == "medium" else 1)
    return {name: " ".join(digest(level, rules, seed) for seed in seeds) for name, rules in GAMES.items()}


@pytest.mark.skipif(not _compiled.extensions(), reason="test_same_moves.py pins interpreted play")
@pytest.mark.parametrize("level", LEVELS)
def test_a_level_plays_whole_matches_as_it_always_has(level):
    assert digests(level) == PINNED[level]
