"""How a finished match stands to the player's best score at its level, in its game."""

from dataclasses import dataclass

from cassino.hosting.games import GAME_OF
from cassino.hosting.matches.sitting import Sitting
from cassino.store.database.transactions import Database
from cassino.store.history import past_matches


@dataclass(frozen=True)
class Best:
    other: int
    """The best of the player's other matches at the level."""
    is_new: bool


def best_beside(database: Database, sitting: Sitting) -> Best | None:
    """None unless this match was played out and counts toward best scores, as does another at its level."""
    game = GAME_OF[sitting.match.rules.name]
    scores = {
        match.id: match.score
        for match in past_matches(database, sitting.player)
        if match.counts and match.standard and match.level == sitting.level and match.rules in game.rule_sets
    }
    own = scores.pop(sitting.id, None)
    if own is None or not scores or sitting.match.forfeit:
        return None
    other = max(scores.values())
    return Best(other, is_new=own > other)
