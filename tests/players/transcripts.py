"""Print a digest of each player's moves over some seeded play. Run both compiled and interpreted."""

import hashlib
import json

from cassino import _compiled
from cassino.game.match import Match
from cassino.game.rules import Rules
from cassino.lab import yardsticks
from cassino.players.levels import LEVELS
from cassino.players.search import Search
from tests.playing import seed_of

CLASSIC, TWENTY_ONE = Rules.named(target=None), Rules.named("twenty-one", target=None)
ROYAL_THREE = Rules.named(seats=3, royal=True, aces_high=True, builds_in_sums=True, target=None)


def transcript(choose, rules, every=1):
    """The player makes every so-manyth move of a round, and easy makes the rest."""
    match = Match(rules, seed_of(5))
    while not match.over:
        player = choose if match.ply % every == every - 1 else LEVELS["easy"].choose
        match.play(player(match.view(match.turn), 9))
    return hashlib.sha256(str(match.moves).encode()).hexdigest()[:12]


def transcripts():
    return {
        "easy": transcript(LEVELS["easy"].choose, TWENTY_ONE),
        "medium": transcript(LEVELS["medium"].choose, CLASSIC),
        "hard": transcript(LEVELS["hard"].choose, CLASSIC, every=13),
        "small search": transcript(Search(24, 500).choose, ROYAL_THREE),
        "greedy": transcript(yardsticks.greedy, CLASSIC),
        "sampler40": transcript(yardsticks.sampler(40).choose, CLASSIC, every=3),
    }


if __name__ == "__main__":
    print(json.dumps([bool(_compiled.extensions()), transcripts()]))
