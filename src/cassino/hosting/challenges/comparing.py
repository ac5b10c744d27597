"""One finished attempt beside another. It shows the cards, so it is only for those who have finished."""

from dataclasses import dataclass

from cassino.coach.partings import Parting, judge_parting, partings
from cassino.coach.reviews.judging import Verdict
from cassino.game.match import Match
from cassino.hosting.challenges.board import Board, Result, read_board
from cassino.hosting.errors import NoSuchMatchError, NotAllowedError, OutOfStepError
from cassino.hosting.matches.live import LiveMatches
from cassino.hosting.matches.sitting import Sitting
from cassino.hosting.processes.thinking import Thinker
from cassino.text import Message


class NoSuchResultError(NoSuchMatchError):
    sentence = Message("There is no such result on this challenge's board. Its player may have deleted it.")


@dataclass(frozen=True)
class Comparison:
    """In each pair, the visitor's comes first."""

    board: Board
    results: tuple[Result, Result]
    matches: tuple[Match, Match]
    seat: int
    partings: list[Parting | None]
    """By round."""


def compare(matches: LiveMatches, token: str, key: str, visitor: int | None) -> Comparison:
    board = read_board(matches.database, token, visitor)
    if board.you is None:
        raise NotAllowedError(Message("You can compare your play once you have finished this challenge."))
    other = next((result for result in board.results if result.key == key and not result.you), None)
    if other is None:
        raise NoSuchResultError
    own, theirs = (_sitting(matches, result) for result in (board.you, other))
    played = (own.match, theirs.match)
    return Comparison(board, (board.you, other), played, own.seat, partings(*played))


def _sitting(matches: LiveMatches, result: Result) -> Sitting:
    assert result.entry.match_id is not None
    return matches.find(result.entry.match_id, result.entry.player_id)


def judge_round(thinker: Thinker, comparison: Comparison, number: int) -> tuple[Verdict, Verdict]:
    """The coach's view of both moves. `number` counts from 1."""
    parting = dict(enumerate(comparison.partings, start=1)).get(number)
    if parting is None or parting[0].view.seat != comparison.seat:
        raise OutOfStepError(Message("In that round your play did not part from theirs."))
    return thinker.run(judge_parting, parting)
