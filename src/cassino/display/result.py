"""The result of a finished match, with how the player's score adds up."""

from typing_extensions import TypedDict

from cassino.game.match import Match
from cassino.game.score import PER_POINT, Outcome, outcome_for, score_of
from cassino.text import Language, Message, Plural


class ScoreLine(TypedDict):
    label: str
    points: int


class Result(TypedDict):
    outcome: Outcome
    winners: list[int]
    lines: list[ScoreLine]


def result_of(match: Match, seat: int, language: Language, *, scored: bool) -> Result:
    lines = score_lines(match, seat, language) if scored else []
    return {"outcome": outcome_for(match, seat), "winners": list(match.winners), "lines": lines}


def score_lines(match: Match, seat: int, language: Language) -> list[ScoreLine]:
    score = score_of(match, seat)
    figures = {"short": score.short, "target": score.target, "each": PER_POINT}
    if match.rules.seats == 2:
        kept_short = Message("Computer {short} short of {target} × {each}", **figures)
    elif match.rules.partners:
        kept_short = Message("Opponents {short} short of {target} × {each}", **figures)
    else:
        kept_short = Message("Best opponent {short} short of {target} × {each}", **figures)
    own = Plural("Your {count} point × {each}", "Your {count} points × {each}", score.points, each=PER_POINT)
    return [
        {"label": language.say(own), "points": score.points * PER_POINT},
        {"label": language.say(kept_short), "points": score.short * PER_POINT},
        {"label": language.say(Message("Bonus for winning")), "points": score.bonus},
    ]
