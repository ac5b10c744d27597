"""Where two plays of the same deals parted. Each round is dealt afresh, so each can have a parting."""

from dataclasses import dataclass
from functools import lru_cache

from cassino.coach.reviews.judging import Verdict, judge
from cassino.game.match import Match
from cassino.game.moves import Move
from cassino.game.round import Round
from cassino.game.view import View
from cassino.players.levels import HARD


@dataclass(frozen=True)
class Choice:
    view: View
    """The mover's. The two views of a parting differ only in the scores of earlier rounds."""
    move: Move


Parting = tuple[Choice, Choice]


def partings(one: Match, other: Match) -> list[Parting | None]:
    """For each round that both began, the first moves that differ. None if there are none."""
    return [_parting(*rounds) for rounds in zip(one.rounds, other.rounds, strict=False)]


def _parting(one: Round, other: Round) -> Parting | None:
    pairs = enumerate(zip(one.moves, other.moves, strict=False))
    step = next((step for step, (first, second) in pairs if first != second), None)
    return None if step is None else (_choice(one, step), _choice(other, step))


def _choice(played: Round, step: int) -> Choice:
    before = played.restarted()
    for move in played.moves[:step]:
        before.replay(move)
    return Choice(before.view(before.mover), played.moves[step])


def judge_parting(parting: Parting) -> tuple[Verdict, Verdict]:
    return _judged(parting[0]), _judged(parting[1])


@lru_cache(maxsize=256)
def _judged(choice: Choice) -> Verdict:
    """With a review's search, so that the two agree. Everyone on a board looks at the same few moves."""
    return judge(choice.view, choice.move, HARD)
