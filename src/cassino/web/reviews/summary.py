"""What the review's pages show of it as a whole: its outcome, chart, turning points and labels."""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from cassino.coach.reviews.review import Review, ReviewedMove, costliest_first, numbered, shown_label, why_of
from cassino.display.forfeit import told_forfeit
from cassino.display.viewer import Viewer
from cassino.game.match import Match
from cassino.game.notation import read_move
from cassino.game.score import outcome_for
from cassino.hosting.reviews.reading import Reading
from cassino.text import Language, Message, Plural
from cassino.web.reviews.steps import Habit, shown_habit, told_move, viewer_of

MARKS = {"best": "★", "good": "✓", "inaccuracy": "?!", "mistake": "?", "blunder": "??", "forced": "="}
_LEAST_REACH = 4
_HEADROOM = 1.15
_BADGE_WIDTH = 6  # As a percentage of the chart, on a narrow phone.


@dataclass(frozen=True)
class Point:
    """`x` and `y` are percentages of the chart, from its top left. The last point is the final result."""

    step: int
    x: float
    y: float
    lead: float
    title: Message
    label: str = ""


@dataclass(frozen=True)
class Chart:
    points: list[Point]
    level: float
    """The `y` of an even match."""
    top: int
    bottom: int
    round_starts: list[float]
    badges: list[Point]
    """The errors that have room for their mark. The rest are dots."""


@dataclass(frozen=True)
class TurningPoint:
    move: ReviewedMove
    title: Message
    played: str
    best: str
    why: str
    theme: Habit | None


def outcome(match: Match, viewer: Viewer) -> Message:
    """With the viewer's own score first."""
    if not match.over:
        return Plural("Unfinished after {count} move", "Unfinished after {count} moves", match.ply)
    if match.forfeit:
        return told_forfeit(match.forfeit, viewer)
    seat, rules = viewer.seat, match.rules
    others = [match.scores[side] for side in range(rules.sides) if side != rules.side_of(seat)]
    figures = {"name": viewer.names[seat], "scores": "–".join(map(str, [match.scores[seat], *others]))}
    yours, theirs = {
        "won": (Message("You won {scores}", **figures), Message("{name} won {scores}", **figures)),
        "lost": (Message("You lost {scores}", **figures), Message("{name} lost {scores}", **figures)),
        "drawn": (Message("You drew {scores}", **figures), Message("{name} drew {scores}", **figures)),
    }[outcome_for(match, seat)]
    return yours if viewer.is_you(seat) else theirs


def _titles(reading: Reading) -> dict[int, Message]:
    """By step."""
    rules = reading.record.match.rules
    moves = numbered(reading.require_result(), rules)
    if rules.target is None:
        return {move["step"]: Message("Move {number}", number=number) for number, move in moves}
    return {
        move["step"]: Message("Round {round}, move {number}", round=move["round"], number=number)
        for number, move in moves
    }


def _badges(points: list[Point], moves: list[ReviewedMove]) -> list[Point]:
    at_step = {point.step: point for point in points}
    badges: list[Point] = []
    for move in costliest_first(moves):
        point = at_step[move["step"]]
        if all(abs(point.x - other.x) >= _BADGE_WIDTH for other in badges):
            badges.append(point)
    return badges


def chart_of(reading: Reading) -> Chart:
    review = reading.require_result()
    moves, titles, end = review["moves"], _titles(reading), reading.record.match.ply
    stops = [(move["step"], move["expected"], titles[move["step"]], shown_label(move)) for move in moves]
    if "margin" in review:
        title = Message("Play stops") if "counted_rounds" in review else Message("Final result")
        stops.append((end, review["margin"], title, ""))
    else:
        stops.append((end, moves[-1]["expected"] if moves else 0, Message("The record stops"), ""))
    leads = [lead for _, lead, _, _ in stops]
    top = math.ceil(max(_LEAST_REACH, max(leads) * _HEADROOM))
    bottom = math.floor(min(-_LEAST_REACH, min(leads) * _HEADROOM))

    def across(step: float) -> float:
        return round(100 * step / max(end, 1), 2)

    def down(lead: float) -> float:
        return round(100 * (top - lead) / (top - bottom), 2)

    points = [Point(step, across(step), down(lead), lead, title, label) for step, lead, title, label in stops]
    starts = [
        across((before["step"] + after["step"]) / 2)
        for before, after in pairwise(moves)
        if before["round"] != after["round"]
    ]
    return Chart(points, down(0), top, bottom, starts, _badges(points, moves))


def turning_points(reading: Reading, language: Language) -> list[TurningPoint]:
    review = reading.require_result()
    titles, viewer, found = _titles(reading), viewer_of(reading, language), []
    for move in review["moves"]:
        if move["step"] in review["turning_points"]:
            match = reading.record.match.before(move["step"])
            played, best = (told_move(viewer, match, read_move(m)) for m in (move["played"], move["best"]))
            why = language.say(why_of(move, match.view(viewer.seat)))
            title, theme = titles[move["step"]], shown_habit(move.get("theme"), match.rules, language)
            found.append(TurningPoint(move, title, played["words"], best["words"], why, theme))
    return found


def label_counts(review: Review) -> dict[str, int]:
    counts = Counter(shown_label(move) for move in review["moves"])
    return {label: counts[label] for label in MARKS}
