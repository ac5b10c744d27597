"""What a page needs to let a person choose a move, without knowing any rule itself."""

from collections.abc import Iterable
from contextlib import suppress

from typing_extensions import TypedDict

from cassino.game.cards import Card, Cards, codes
from cassino.game.errors import TooManyMovesError
from cassino.game.moves import Kind, Move
from cassino.game.narration import build_name
from cassino.game.position import Position, board_of, build_on
from cassino.game.selection import judge_selection, standing_reasons
from cassino.game.suggest import best_take, reach

# Selecting among listed moves needs no request. This many are about 160 kB, and cover over 99.9% of
# tables of 12 loose cards under every rule set, Royal with Aces high being the richest.
MOST_LISTED = 3000


class Selection(TypedDict):
    loose: list[str]
    builds: list[int]


class BuildLeft(TypedDict):
    total: int
    multiple: bool
    owners: list[int]


class Action(TypedDict):
    kind: Kind
    label: str
    builds: list[int]
    joins: int | None
    result: BuildLeft | None
    moves: dict[str, str]


class Choice(TypedDict):
    best: Selection | None
    lit: Selection
    actions: list[Action] | None
    why: dict[Kind, str]


class SelectionChoice(TypedDict):
    actions: list[Action]
    why: dict[Kind, str]


def choices(position: Position) -> dict[str, Choice]:
    """For each card in hand: its best take, what it can use, and its moves unless there are too many."""
    moves = None
    with suppress(TooManyMovesError):
        moves = position.legal_moves(MOST_LISTED)
    return {str(card): _choice(position, card, moves) for card in position.hand}


def _choice(position: Position, card: Card, moves: list[Move] | None) -> Choice:
    usable = reach(position, card)
    best = best_take(position, card) if "take" in usable.kinds else None
    return {
        "best": {"loose": codes(best.loose), "builds": list(best.builds)} if best else None,
        "lit": {"loose": codes(usable.loose), "builds": list(usable.builds)},
        "actions": None
        if moves is None
        else _actions(position, (move for move in moves if move.card == card)),
        "why": standing_reasons(position, card, usable.kinds),
    }


def choose_selection(position: Position, card: Card, loose: Cards, builds: Iterable[int]) -> SelectionChoice:
    """The actions open to exactly this selection, and why the others are not."""
    moves, why = judge_selection(position, card, tuple(sorted(set(loose))), tuple(sorted(set(builds))))
    return {"actions": _actions(position, moves), "why": why}


def _actions(position: Position, moves: Iterable[Move]) -> list[Action]:
    """Group moves that differ only in their loose cards."""
    before = board_of(position)
    after = board_of(position)
    actions: dict[tuple[int, str], Action] = {}
    for move in moves:
        label = move.kind.capitalize()
        left: BuildLeft | None = None
        if move.total:
            after.copy_from(before)
            after.play(*move.packed)
            build = build_on(after, move.total)
            left = {"total": build.total, "multiple": build.multiple, "owners": list(build.owners)}
            label += f"{' to' if move.kind == 'raise' else ''} {build_name(build.total, build.multiple)}"
        joins = move.total if before.built >> move.total & 1 else None
        action = actions.setdefault(
            (move.packed[0], label),
            Action(kind=move.kind, label=label, builds=list(move.builds), joins=joins, result=left, moves={}),
        )
        action["moves"][" ".join(codes(move.loose))] = str(move)
    return list(actions.values())
