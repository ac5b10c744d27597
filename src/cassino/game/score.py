"""The player's score for a match against the computer."""

from typing_extensions import TypedDict

from cassino.game.match import Match
from cassino.game.rules import STANDARD_TARGET
from cassino.game.words import counted

PER_POINT = 10
FOR_WINNING = 100


class ScoreLine(TypedDict):
    label: str
    points: int


def score_lines(match: Match, seat: int) -> list[ScoreLine]:
    """How the score adds up. Against several sides, the best of them stands for the computer."""
    rules = match.rules
    target = rules.target or STANDARD_TARGET
    own = match.scores[seat]
    others = max(
        score for side, score in enumerate(match.scores[: rules.sides]) if side != rules.side_of(seat)
    )
    short = max(0, target - others)
    rival = "Computer" if rules.seats == 2 else "Opponents" if rules.partners else "Best opponent"
    won = seat in match.winners
    return [
        {"label": f"Your {counted(own, 'point')} × {PER_POINT}", "points": own * PER_POINT},
        {"label": f"{rival} {short} short of {target} × {PER_POINT}", "points": short * PER_POINT},
        {"label": "Bonus for winning", "points": FOR_WINNING if won else 0},
    ]


def player_score(match: Match, seat: int) -> int:
    return sum(line["points"] for line in score_lines(match, seat))
