"""How far up the levels a player has climbed in a game."""

from dataclasses import dataclass
from itertools import pairwise

from cassino.game.score import outcome_for
from cassino.hosting.matches.set_up import AGAINST_THE_COMPUTER, is_plain
from cassino.hosting.matches.sitting import Sitting
from cassino.players.levels import LEVELS


@dataclass(frozen=True)
class Ladder:
    beaten: frozenset[str]

    @property
    def next(self) -> str | None:
        """The level above the highest beaten. From the top, it is the lowest that was skipped."""
        levels = list(LEVELS)
        climbed = max((levels.index(level) + 1 for level in self.beaten), default=0)
        return next((level for level in levels[climbed:] + levels if level not in self.beaten), None)


def level_beaten(sitting: Sitting) -> str | None:
    """If this match earns its star."""
    match = sitting.match
    unaided = sitting.mode in AGAINST_THE_COMPUTER and not (sitting.practice or sitting.stored.repeated)
    won = match.over and outcome_for(match, sitting.seat) == "won"
    if won and unaided and is_plain(match.rules) and len(set(filter(None, sitting.levels))) == 1:
        return sitting.level
    return None


def level_above(sitting: Sitting) -> str | None:
    """The next to try, if this match has beaten its level and there is a higher one."""
    return dict(pairwise(LEVELS)).get(level_beaten(sitting) or "")
