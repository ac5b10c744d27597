"""How hard a puzzle is: how far ahead one must look before its winning move stands out."""

from typing import NamedTuple

from cassino.coach.puzzles.finder import find_puzzle
from cassino.coach.puzzles.kinds import KINDS, Grade
from cassino.coach.set_position import CLASSIC_ROUND, PLAYER, Playout, SetPosition
from cassino.game.round import Round
from cassino.players.candidates import candidates
from cassino.players.search.ending import Ending


class Puzzle(NamedTuple):
    start: SetPosition
    grade: Grade


def graded_puzzle(name: str, rule_set: str = CLASSIC_ROUND.name) -> Puzzle:
    start = find_puzzle(name, rule_set)
    depth = depth_of(Playout(start).round)
    return Puzzle(
        start, next(grade for grade, deepest in KINDS[rule_set].deepest.items() if depth <= deepest)
    )


def depth_of(played: Round) -> int:
    """The least depth from which every search rates a winning move above all the others."""
    ending, moves = Ending.of(played), candidates(played.position())
    winning = {move for move in moves if ending.after(move).margin() > 0}

    def misleads(depth: int) -> bool:
        values = {move: ending.solver.value_of(played.board, *move.packed, depth) for move in moves}
        return max(values[move] for move in winning) <= max(values[move] for move in values.keys() - winning)

    return 1 + max(filter(misleads, range(1, sum(played.view(PLAYER).hand_sizes))), default=0)
