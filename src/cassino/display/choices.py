"""What a page needs to let a person choose a move, without knowing any rule itself."""

from collections.abc import Iterable
from functools import lru_cache

from typing_extensions import TypedDict

from cassino.display.selection import general_reasons, judge_selection, likeliest_kind
from cassino.game.card_names import build_name
from cassino.game.cards import Card, Cards, codes
from cassino.game.effect import describe
from cassino.game.errors import TooManyMovesError
from cassino.game.moves import Kind, Move
from cassino.game.position import Build, Position, build_of
from cassino.game.rules import Rules
from cassino.game.suggest import best_take, reach, reach_of
from cassino.text import InContext, Language, Message

# Selecting among listed moves needs no request. This many are about 160 kB, and cover over 99.9% of
# tables of 12 loose cards under every rule set, Royal with Aces high being the richest.
MOST_LISTED = 3000


class Targets(TypedDict):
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
    takes_as: list[int]
    best: Targets | None
    lit: Targets
    actions: list[Action] | None
    why: dict[Kind, str]


class SelectionChoice(TypedDict):
    actions: list[Action]
    why: dict[Kind, str]
    meant: Kind
    """Whose reason to give first, if the selection makes no move."""


def choices(position: Position, language: Language) -> dict[str, Choice]:
    """For each card in hand: its best take, what it can use, and its moves unless there are too many."""
    try:
        moves = position.legal_moves(MOST_LISTED)
    except TooManyMovesError:
        return {str(card): _choice(position, card, None, language) for card in position.hand}
    by_card: dict[Card, list[Move]] = {card: [] for card in position.hand}
    for move in moves:
        by_card[move.card].append(move)
    return {str(card): _choice(position, card, own, language) for card, own in by_card.items()}


def _choice(position: Position, card: Card, moves: list[Move] | None, language: Language) -> Choice:
    usable = reach(position, card) if moves is None else reach_of(position, moves)
    best = None
    if "take" in usable.kinds:
        takes = [move for move in moves or () if move.kind == "take"]
        best = takes[0] if len(takes) == 1 else best_take(position, card)
    if position.builds or "trail" not in usable.kinds:
        why = _worded(general_reasons(position, card, usable.kinds), language)
    else:
        why = _plain_reasons(position.rules, card, usable.kinds, language)
    return {
        "takes_as": list(position.rules.takes_as(card)),
        "best": {"loose": codes(best.loose), "builds": list(best.builds)} if best else None,
        "lit": {"loose": codes(usable.loose), "builds": list(usable.builds)},
        "actions": None if moves is None else _actions(position, moves, language),
        "why": why,
    }


@lru_cache(maxsize=2048)
def _plain_reasons(rules: Rules, card: Card, kinds: frozenset[str], language: Language) -> dict[Kind, str]:
    """With no build and nothing against a trail, the rest of the position is no part of any reason."""
    return _worded(general_reasons(Position(rules, 0, (card,), (), ()), card, kinds), language)


def choose_selection(
    position: Position, card: Card, loose: Cards, builds: Iterable[int], language: Language
) -> SelectionChoice:
    """The actions open to exactly this selection, and why the others are not."""
    selection = card, tuple(sorted(set(loose))), tuple(sorted(set(builds)))
    moves, why = judge_selection(position, *selection)
    return {
        "actions": _actions(position, moves, language),
        "why": _worded(why, language),
        "meant": likeliest_kind(position, *selection),
    }


def _worded(reasons: dict[Kind, Message], language: Language) -> dict[Kind, str]:
    return {kind: language.say(reason) for kind, reason in reasons.items()}


def _actions(position: Position, moves: Iterable[Move], language: Language) -> list[Action]:
    """Group moves that differ only in their loose cards."""
    actions: dict[tuple[int, bool], Action] = {}
    for move in moves:
        left = describe(position, move).left if move.total else None
        key = move.packed[0], bool(left and left.multiple)
        if key not in actions:
            actions[key] = _action(position, move, left, language)
        actions[key]["moves"][" ".join(codes(move.loose))] = str(move)
    return list(actions.values())


def _action(position: Position, move: Move, left: Build | None, language: Language) -> Action:
    return {
        "kind": move.kind,
        "label": _label(move.kind, move.total, bool(left and left.multiple), language),
        "builds": list(move.builds),
        "joins": move.total if move.total and build_of(position, move.total) else None,
        "result": {"total": left.total, "multiple": left.multiple, "owners": list(left.owners)}
        if left
        else None,
        "moves": {},
    }


@lru_cache(maxsize=512)
def _label(kind: Kind, total: int, multiple: bool, language: Language) -> str:
    if kind == "raise":
        return language.say(InContext("button", "Raise to {build}", build=build_name(total, multiple)))
    if kind == "build":
        return language.say(InContext("button", "Build {build}", build=build_name(total, multiple)))
    return language.say(InContext("button", "Take") if kind == "take" else InContext("button", "Trail"))
