"""Check one move, on any table, and say which rule it breaks."""

from cassino.game.cards import Card, mask_of, repeated
from cassino.game.moves import Move
from cassino.game.position import Position, build_of, owned_totals
from cassino.game.rules import HIGH_ACE, Rules
from cassino.game.sets import split
from cassino.game.terms import terms_of
from cassino.game.words import a_card_of, listed, rank_name

COURTS_HAVE_NO_VALUE = "Jacks, queens and kings have no value, so they can't be part of a {}."


def why_illegal(position: Position, move: Move) -> str | None:
    """A sentence that teaches the rule which this move breaks, or None if it is legal."""
    check = {"trail": _trail, "take": _take, "build": _build, "raise": _raise}[move.kind]
    return _missing(position, move) or check(position, move) or why_not_kept(position, move)


def take_values(rules: Rules, card: Card) -> tuple[int, ...]:
    """The values that a card may take as."""
    value = rules.value(card)
    return (value, HIGH_ACE) if value == 1 and rules.aces_high else (value,)


def _missing(position: Position, move: Move) -> str | None:
    if move.card not in position.hand:
        return f"The {move.card.label} is not in your hand."
    if twice := repeated(move.loose):
        return f"The {twice.label} is named twice, and a card can be in only one set."
    for card in move.loose:
        if any(card in build.cards for build in position.builds):
            return f"The {card.label} is in a build, and a build stays whole."
        if card not in position.table:
            return f"The {card.label} is not on the table."
    for total in move.builds:
        if not build_of(position, total):
            return f"There is no build of {total} on the table."
        if move.builds.count(total) > 1:
            return f"The build of {total} is named twice."
    return None


def _trail(position: Position, move: Move) -> str | None:
    owned = owned_totals(position)
    if owned and not position.rules.owners_may_trail:
        return f"You are building {listed(owned)}, so you can't trail."
    return None


def _take(position: Position, move: Move) -> str | None:
    rules = position.rules
    if not move.loose and not move.builds:
        return "A take needs at least one card or build from the table."
    if not rules.value(move.card):
        return _court_take(rules, move)
    reasons = [_take_as(position, move, value) for value in take_values(rules, move.card)]
    if not all(reasons):
        return None
    return reasons[0] if len(reasons) == 1 else f"An ace takes as 1 or as {HIGH_ACE}, not both. {reasons[1]}"


def _court_take(rules: Rules, move: Move) -> str | None:
    name = rank_name(move.card)
    if move.builds or any(card.rank != move.card.rank for card in move.loose):
        return f"A {name} has no value, so it takes only another {name}."
    if rules.matching_courts:
        return f"A {name} takes one {name} or three, never two." if len(move.loose) == 2 else None
    return f"A {name} takes just one {name} at a time." if len(move.loose) > 1 else None


def _take_as(position: Position, move: Move, value: int) -> str | None:
    rules = position.rules
    in_sums = [build for build in position.builds if build.total in move.builds and build.total != value]
    for build in in_sums:
        if build.total > value or (not rules.builds_in_sums and len(move.loose + move.builds) == 1):
            return f"Only {a_card_of(build.total)} can take the build of {build.total}."
        if not rules.builds_in_sums:
            return "A build can't be part of a sum."
        if build.multiple:
            return "A multiple build can't be part of a sum."
    values = [rules.value(card) for card in move.loose] + [build.total for build in in_sums]
    return _not_sets(values, value, "sum")


def _not_sets(values: list[int], total: int, part_of: str) -> str | None:
    if 0 in values:
        return COURTS_HAVE_NO_VALUE.format(part_of)
    if split(values, total) is not None:
        return None
    values = [value for value in values if value != total]
    if len(values) == 1:
        return f"{a_card_of(values[0]).capitalize()} is not {total}: each set must add up to exactly {total}."
    if len(values) <= 4 and sum(values) < total + min(values):
        return f"{' + '.join(map(str, values))} makes {sum(values)}, not {total}."
    return f"Those cards don't split into sets that each add up to {total}."


def _unbuildable(position: Position, move: Move) -> str | None:
    rules = position.rules
    if not rules.value(move.card):
        return COURTS_HAVE_NO_VALUE.format("build")
    if not 1 <= move.total <= rules.highest_build:
        return f"A build can't be {move.total}: totals go from 1 to {rules.highest_build}."
    return None


def _build(position: Position, move: Move) -> str | None:
    values = [position.rules.value(card) for card in (move.card, *move.loose)]
    if reason := _unbuildable(position, move):
        return reason
    if not move.loose and not build_of(position, move.total):
        return "A lone card is no build: it needs cards from the table."
    return _not_sets(values, move.total, "build")


def _raise(position: Position, move: Move) -> str | None:
    (raised,) = move.builds
    value = position.rules.value(move.card)
    if any(build.multiple and build.total == raised for build in position.builds):
        return f"The build of {raised} is multiple, and a multiple build can't be raised."
    if reason := _unbuildable(position, move):
        return reason
    if raised + value != move.total:
        return (
            f"Only your card counts in a raise: {raised} + {value} makes {raised + value}, not {move.total}."
        )
    if _not_sets([position.rules.value(card) for card in move.loose], move.total, "build"):
        return f"Table cards can join a raise only as whole sets of {move.total}."
    return None


def why_not_kept(position: Position, move: Move) -> str | None:
    """Refuse a move that leaves its player without a card for a build of theirs."""
    can_keep = terms_of(position.rules).can_keep
    kept = mask_of(position.hand) & ~(1 << move.card)
    owned = [total for total in owned_totals(position) if total not in move.builds]
    if move.total:
        if not can_keep(kept, 1 << move.total):
            return f"To build {move.total} you must still hold {a_card_of(move.total)} to take it with."
        owned.append(move.total)
    for total in owned:
        if not can_keep(kept, 1 << total):
            return f"You are building {total}, so you must keep {a_card_of(total)} until you take that build."
    if not can_keep(kept, mask_of(owned)):
        return f"To own builds of both 1 and {HIGH_ACE} you must keep an ace for each."
    return None
