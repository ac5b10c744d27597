"""Digests of each player's moves in some seeded play. CI checks them both compiled and interpreted.

If a level's digest changes, raise ENGINE_VERSION. If medium's does, an upgrade changes a daily.
"""

import hashlib
import json
import os
from pathlib import Path

import pytest

from cassino import _compiled
from cassino.game.match import Match
from cassino.game.rules import Rules
from cassino.lab.arena import yardsticks
from cassino.players.levels import ENGINE_VERSION, LEVELS
from cassino.players.search.play_outs import Search
from tests.playing import seed_of

PINNED = json.loads(Path(__file__).with_name("transcripts.json").read_text())
CLASSIC, TWENTY_ONE = Rules.named(target=None), Rules.named("twenty-one", target=None)
ROYAL_THREE = Rules.named(seats=3, royal=True, aces_high=True, builds_in_sums=True, target=None)
DRAW = Rules.named(draw=True, target=None)
NAPOLA = Rules.named("scopa", napola=True, target=None)
SCOPONE, ESCOBA, FINNISH = (Rules.named(name, target=None) for name in ("scopone", "escoba", "finnish"))


def transcript(choose, rules, every=1):
    """The player makes every so-manyth move of a round, and easy makes the rest."""
    match = Match(rules, seed_of(5))
    while not match.over:
        player = choose if match.ply % every == every - 1 else LEVELS["easy"].choose
        match.play(player(match.view(match.turn), 9))
    return hashlib.sha256(str(match.moves).encode()).hexdigest()[:12]


def transcripts():
    return {
        "beginner": transcript(LEVELS["beginner"].choose, CLASSIC),
        "easy": transcript(LEVELS["easy"].choose, TWENTY_ONE),
        "casual": transcript(LEVELS["casual"].choose, CLASSIC),
        "medium": transcript(LEVELS["medium"].choose, CLASSIC),
        "sharp": transcript(LEVELS["sharp"].choose, TWENTY_ONE, every=3),
        "hard": transcript(LEVELS["hard"].choose, CLASSIC, every=13),
        "small search": transcript(Search(6, 500).choose, ROYAL_THREE),
        "small search with Draw": transcript(Search(6, 100).choose, DRAW, every=5),
        "greedy": transcript(yardsticks.greedy, CLASSIC),
        "sampler40": transcript(yardsticks.sampler(40).choose, CLASSIC, every=3),
        "small search in Scopa": transcript(Search(4, 100).choose, NAPOLA, every=3),
        "small search in Scopone": transcript(Search(2, 100).choose, SCOPONE, every=7),
        "small search in Finnish": transcript(Search(2, 100).choose, FINNISH, every=7),
        "foresight in Escoba": transcript(Search(2, 10_000).choose, ESCOBA, every=5),
        "sampler4 in Scopa": transcript(yardsticks.sampler(4).choose, NAPOLA, every=3),
    }


def test_the_levels_and_yardsticks_play_as_they_always_have():
    assert (ENGINE_VERSION, transcripts()) == ("2", PINNED)


@pytest.mark.skipif(os.environ.get("CI") != "true", reason="only CI is sure to have a compiler")
def test_the_engine_is_compiled_unless_told_otherwise():
    assert bool(_compiled.extensions()) == ("CASSINO_INTERPRETED" not in os.environ)
