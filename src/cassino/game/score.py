"""How a finished match went for a seat, and the player's score against the computer."""

from typing import Literal, NamedTuple

from cassino.game.match import Match

Outcome = Literal["won", "lost", "drawn"]

PER_POINT = 10
FOR_WINNING = 100


class Score(NamedTuple):
    """Against several sides, the best of them stands for the computer."""

    points: int
    target: int
    short: int
    """How far short of the target the computer was kept."""
    bonus: int

    @property
    def total(self) -> int:
        return (self.points + self.short) * PER_POINT + self.bonus


def outcome_for(match: Match, seat: int) -> Outcome:
    return "won" if seat in match.winners else "lost" if match.winners else "drawn"


def score_of(match: Match, seat: int) -> Score:
    rules = match.rules
    target = rules.target or rules.family.target
    if match.forfeit:  # Or giving up at once would keep the computer short of every point.
        return Score(match.scores[seat], target, 0, 0)
    others = max(
        score for other, score in enumerate(match.scores) if rules.side_of(other) != rules.side_of(seat)
    )
    return Score(match.scores[seat], target, max(0, target - others), FOR_WINNING * (seat in match.winners))


def player_score(match: Match, seat: int) -> int:
    return score_of(match, seat).total
