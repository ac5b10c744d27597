"""How far up the levels a player has climbed."""

from dataclasses import dataclass
from itertools import pairwise

from cassino.game.rules import Rules
from cassino.hosting.matches.set_up import AGAINST_THE_COMPUTER
from cassino.hosting.matches.sitting import Sitting
from cassino.players.levels import LEVELS
from cassino.store.database.transactions import Database
from cassino.store.ladder import unaided_wins


@dataclass(frozen=True)
class Ladder:
    beaten: frozenset[str]

    @property
    def next(self) -> str | None:
        """The level above the highest beaten. From the top, it is the lowest that was skipped."""
        levels = list(LEVELS)
        climbed = max((levels.index(level) + 1 for level in self.beaten), default=0)
        return next((level for level in levels[climbed:] + levels if level not in self.beaten), None)


def ladder_of(database: Database, player: int | None) -> Ladder:
    wins = unaided_wins(database, player, AGAINST_THE_COMPUTER) if player else []
    return Ladder(frozenset(level for level, rules in wins if _is_plain(Rules.from_stored(rules))))


def level_above(sitting: Sitting) -> str | None:
    """The next to try, if this match has beaten its level and there is a higher one."""
    match = sitting.match
    unaided = sitting.mode in AGAINST_THE_COMPUTER and not (sitting.practice or sitting.stored.repeated)
    if match.over and match.winners == (sitting.seat,) and unaided and _is_plain(match.rules):
        return dict(pairwise(LEVELS)).get(sitting.level or "")
    return None


def _is_plain(rules: Rules) -> bool:
    """One of the games that the front page offers."""
    return rules.seats == 2 and not rules.house and rules.target in (None, rules.family.target)
