"""What a legal move does: the sets that it takes, the build that it leaves, and whether it sweeps."""

from functools import lru_cache
from typing import NamedTuple

from cassino.game.cards import Cards
from cassino.game.engine.board import Board
from cassino.game.moves import Move
from cassino.game.position import Build, Position, board_of, build_on
from cassino.game.rules import Rules
from cassino.game.sums.sets import split


class Part(NamedTuple):
    """A loose card or a whole build, as one term of a sum."""

    value: int
    cards: Cards


Sets = tuple[tuple[Part, ...], ...]


class Effect(NamedTuple):
    move: Move
    sets: Sets
    left: Build | None
    sweep: bool


def describe(position: Position, move: Move) -> Effect:
    return play_on(board_of(position), position.rules, move)


def play_on(board: Board, rules: Rules, move: Move) -> Effect:
    sweep = board.is_sweep(*move.packed)
    sets = (
        _sets(rules, move, tuple(build_on(board, total) for total in move.builds))
        if move.kind == "take"
        else ()
    )
    board.play(*move.packed)
    return Effect(move, sets, build_on(board, move.total) if move.total else None, sweep)


@lru_cache(maxsize=8192)
def _sets(rules: Rules, take: Move, builds: tuple[Build, ...]) -> Sets:
    parts = [Part(rules.value(card), (card,)) for card in take.loose]
    parts += [Part(build.total, build.cards) for build in builds]
    if rules.must_take:
        return (tuple(sorted(parts, key=lambda part: -part.value)),)
    if not rules.value(take.card):
        return tuple((part,) for part in parts)
    values = [part.value for part in parts]
    sets = next(filter(None, (split(values, total) for total in rules.takes_as(take.card))))

    def pick(value: int) -> Part:
        return parts.pop(next(index for index, part in enumerate(parts) if part.value == value))

    return tuple(tuple(map(pick, values)) for values in sets)
