"""What the page is told of a puzzle, and of the player's record."""

from typing_extensions import TypedDict

from cassino.coach.lessons.showing import LessonView
from cassino.coach.puzzles.kinds import GRADES, Grade
from cassino.coach.puzzles.record import Record
from cassino.coach.puzzles.solving import Solving
from cassino.coach.set_position import SEATS
from cassino.game.cards import codes
from cassino.game.count import tallied
from cassino.text import Language


class PrimeHeld(TypedDict):
    cards: list[str]
    total: int


class PuzzleView(LessonView):
    figures: list[list[int]]
    """By side: the points that are already sure, then its number in each race for the most."""
    primes: list[PrimeHeld]
    """By side, in a game that has a primiera."""
    grade: Grade


class GradeRecord(TypedDict):
    grade: Grade
    solved: int
    tried: int


class PuzzleRecord(TypedDict):
    solved: bool | None
    """This puzzle's result, once it has one."""
    streak: int
    best_streak: int
    grades: list[GradeRecord]


def puzzle_view(
    name: str, grade: Grade, solving: Solving, language: Language, *, failed: bool = False
) -> PuzzleView:
    played = solving.playout.round
    races, prime = played.rules.races.values(), played.rules.prime
    piles = [played.pile(side).cards for side in SEATS]
    return PuzzleView(
        words=language.say(solving.words(failed=failed)),
        finished=solving.finished,
        view=solving.playout.shown(name, language, face_up=True),
        figures=[
            [points, *(tallied(race.tally, played.pile(side)) for race in races)]
            for side, points in enumerate(played.side_points)
        ],
        primes=[PrimeHeld(cards=codes(prime.best(pile)), total=prime.total(pile)) for pile in piles]
        if prime
        else [],
        grade=grade,
    )


def record_view(record: Record, name: str) -> PuzzleRecord:
    outcomes = {grade: [each.solved for each in record.results if each.grade == grade] for grade in GRADES}
    return PuzzleRecord(
        solved=record.solved.get(name),
        streak=record.streak,
        best_streak=record.best_streak,
        grades=[
            GradeRecord(grade=grade, solved=sum(each), tried=len(each)) for grade, each in outcomes.items()
        ],
    )
