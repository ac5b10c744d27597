"""The result of a finished match, with how the player's score adds up."""

from typing_extensions import TypedDict

from cassino.display.forfeit import told_forfeit
from cassino.display.viewer import Viewer
from cassino.game.match import Match
from cassino.game.score import PER_POINT, Outcome, outcome_for, score_of
from cassino.text import Language, Message, Plural, Words


class ScoreLine(TypedDict):
    label: str
    rate: str
    """How the label is turned into points, where that needs saying."""
    points: int


class Result(TypedDict):
    outcome: Outcome
    winners: list[int]
    how: str | None
    """Who resigned or ran out of time, if anyone did."""
    lines: list[ScoreLine]


def result_of(match: Match, viewer: Viewer, *, scored: bool) -> Result:
    return {
        "outcome": outcome_for(match, viewer.seat),
        "winners": list(match.winners),
        "how": viewer.say(told_forfeit(match.forfeit, viewer)) if match.forfeit else None,
        "lines": score_lines(match, viewer.seat, viewer.language) if scored else [],
    }


def score_lines(match: Match, seat: int, language: Language) -> list[ScoreLine]:
    """Only those that add something, but always the player's own points."""
    score = score_of(match, seat)
    theirs = score.target - score.short
    if match.rules.seats == 2:
        held = Message("You held the computer to {points}", points=theirs)
    else:
        held = Message("You held your opponents to {points}", points=theirs)
    if match.forfeit:
        taken = Plural(
            "{count} point from finished rounds", "{count} points from finished rounds", score.points
        )
    else:
        taken = Plural("You took {count} point", "You took {count} points", score.points)
    each = Message("{each} for each", each=PER_POINT)
    each_below = Message("{each} for each point below {target}", each=PER_POINT, target=score.target)

    def line(label: Words, rate: Words, points: int) -> ScoreLine:
        return {"label": language.say(label), "rate": language.say(rate), "points": points}

    extras = [
        line(held, each_below, score.short * PER_POINT),
        line(Message("Bonus for winning"), "", score.bonus),
    ]
    return [line(taken, each, score.points * PER_POINT), *(extra for extra in extras if extra["points"])]
