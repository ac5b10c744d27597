"""The lines of a round's count, with the cards behind those that a number alone does not explain."""

from typing import NotRequired

from typing_extensions import TypedDict

from cassino.display.pieces import PrimeData, prime_data
from cassino.game.cards import codes
from cassino.game.count import line_points, number_in
from cassino.game.families.family import Each, Line, Most, Prime, Run, Sweeps
from cassino.game.round import Round
from cassino.text import Language


class CountLine(TypedDict):
    """By side: how many it has, that in words where it is worth saying, and its points."""

    label: str
    counts: list[int]
    counted: list[str] | None
    points: list[int]
    primes: NotRequired[list[PrimeData]]
    runs: NotRequired[list[list[str]]]


def count_line(played: Round, line: Line, language: Language) -> CountLine:
    sides = range(played.rules.sides)
    piles = [played.pile(side) for side in sides]
    counts = [number_in(line, pile) for pile in piles]
    told: CountLine = {
        "label": language.say(line.label),
        "counts": counts,
        "counted": None,
        "points": [line_points(played, line, side) for side in sides],
    }
    match line:
        case Most() | Each() | Sweeps() if line.tally:
            told["counted"] = [language.say(line.tally.counted(count)) for count in counts]
        case Prime():
            told["primes"] = [prime_data(line, pile) for pile in piles]
        case Run():
            told["runs"] = [codes(line.held(pile.cards)) for pile in piles]
    return told
