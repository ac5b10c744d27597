"""Turn a played card and a selection on the table into moves, or into reasons why not."""

from collections.abc import Collection

from cassino.game.card_names import rank_name
from cassino.game.cards import Card, Cards
from cassino.game.legality import NO_COURTS_IN_BUILDS, why_illegal, why_not_kept
from cassino.game.moves import Kind, Move
from cassino.game.position import Position, build_of, check_in_pack
from cassino.game.rules import Rules
from cassino.game.suggest import reach
from cassino.game.sums.sets import split
from cassino.text import Message, Personal, either

_HOW_TO_BUILD = Personal(
    Message("To build, select cards that add up with yours to another card in your hand."),
    Message("To build, select the cards that they added theirs to."),
)
_NO_BUILD = Personal(
    Message("This card makes no total that another card in your hand could take."),
    Message("This card makes no total that another card in their hand could take."),
)
_HOW_TO_RAISE = Personal(
    Message("To raise, select a single build that your card lifts to another card in your hand."),
    Message("To raise, select the single build that their card lifted."),
)
_HOW_TO_TRAIL = Personal(
    Message("Trailing lays your card on the table."), Message("Trailing lays their card on the table.")
)


def judge_selection(
    position: Position, card: Card, loose: Cards, builds: tuple[int, ...]
) -> tuple[list[Move], dict[Kind, Message]]:
    """The legal moves that use exactly this selection, and a reason for each kind that has none."""
    check_in_pack(position.rules, (card, *loose))
    general = general_reasons(position, card, reach(position, card).kinds if card in position.hand else ())
    value = position.rules.value(card)
    tried: dict[Kind, list[Move]] = {
        "take": [Move(card, "take", loose, builds)] if loose or builds else [],
        "build": [Move(card, "build", loose, (), total) for total in _totals(position, card, loose, builds)],
        "raise": [
            Move(card, "raise", loose, (raised,), raised + value)
            for raised in builds
            if set(builds) <= {raised, raised + value}
        ],
        "trail": [Move(card, "trail")],
    }
    tried = {kind: moves for kind, moves in tried.items() if kind in general}
    legal: list[Move] = []
    why: dict[Kind, Message] = {}
    for kind, moves in tried.items():
        reasons = [why_illegal(position, move) for move in moves]
        legal += [move for move, reason in zip(moves, reasons, strict=True) if not reason]
        if all(reasons):
            why[kind] = next(filter(None, reasons), general[kind])
    return legal, why


def _totals(position: Position, card: Card, loose: Cards, builds: tuple[int, ...]) -> list[int]:
    """The totals that a selection might mean to build, the likeliest first."""
    rules = position.rules
    if builds:
        return [build.total for build in position.builds if builds == (build.total,)]
    values = [rules.value(used) for used in (card, *loose)]
    if not loose:
        return [build.total for build in position.builds if build.total == values[0]]
    held = _held_totals(position, card)
    if totals := [total for total in range(rules.highest_build, 0, -1) if split(values, total)]:
        return sorted(totals, key=lambda total: total not in held)
    # Too much for one set, but with a card of a total that is held: the rest were to make another.
    return [max(values) if len(loose) > 1 and max(values) in held else sum(values)]


def _held_totals(position: Position, card: Card) -> set[int]:
    return {total for other in position.hand if other != card for total in position.rules.takes_as(other)}


def likeliest_kind(position: Position, card: Card, loose: Cards, builds: tuple[int, ...]) -> Kind:
    """What the player was trying to do with a selection, going by what its numbers would add up to."""
    rules = position.rules
    value, values = rules.value(card), [rules.value(other) for other in loose]
    builds = tuple(total for total in builds if build_of(position, total))
    if not value or 0 in values or not rules.builds:
        return "take"
    if any(split([*values, *builds], total) is not None for total in rules.takes_as(card)):
        return "take"
    if len(builds) == 1 and split([value, *values], builds[0]):
        return "build"
    if len(builds) == 1 and value < builds[0]:
        is_raise = not loose or builds[0] + value + sum(values) in _held_totals(position, card)
        return "raise" if is_raise else "build"
    if builds:
        raised = min(builds) + value
        is_raise = value not in builds and raised <= rules.highest_build and set(builds[1:]) <= {raised}
        return "raise" if is_raise else "take"
    makes_a_total = any(split([value, *values], total) for total in range(value + 1, rules.highest_build + 1))
    return "build" if makes_a_total or max(values) > value else "take"


def general_reasons(position: Position, card: Card, possible: Collection[str]) -> dict[Kind, Message]:
    """For each kind of move in the game: how to make it with this card if `possible`, else why not."""
    rules = position.rules
    trail = why_illegal(position, Move(card, "trail")) or _HOW_TO_TRAIL
    if not rules.value(card):
        rank = rank_name(card)
        if "take" in possible:
            take = Message("Select one {rank} to take it.", rank=rank)
        else:
            take = Message("There is no {rank} to take.", rank=rank)
        return {"take": take, "build": NO_COURTS_IN_BUILDS, "raise": NO_COURTS_IN_BUILDS, "trail": trail}

    if rules.must_take:
        return {"take": _one_set_reason(rules, card, "take" in possible), "trail": trail}

    total = either(map(str, rules.takes_as(card)))
    not_kept = why_not_kept(position, Move(card, "trail"))
    if "take" in possible:
        take = not_kept or Message("To take, select sets that each add up to {total}.", total=total)
    else:
        take = not_kept or Message("Nothing on the table adds up to {total}.", total=total)
    if not rules.builds:
        return {"take": take, "trail": trail}
    build = _HOW_TO_BUILD if "build" in possible else not_kept or _NO_BUILD
    return {"take": take, "build": build, "raise": _raise_reason(position, card, possible), "trail": trail}


def _one_set_reason(rules: Rules, card: Card, can_take: bool) -> Message:
    if total := rules.taking.together:
        if can_take:
            return Message(
                "To take, select cards that make {total} with the {card}.", total=total, card=card.label
            )
        return Message("Nothing on the table makes {total} with the {card}.", total=total, card=card.label)
    if can_take:
        return Message("To take, select one card or one set that makes {total}.", total=rules.value(card))
    return Message("Nothing on the table adds up to {total}.", total=rules.value(card))


def _raise_reason(position: Position, card: Card, possible: Collection[str]) -> Message:
    if "raise" in possible:
        return _HOW_TO_RAISE
    value = position.rules.value(card)
    singles_first = sorted(position.builds, key=lambda build: build.multiple)
    raises = (Move(card, "raise", (), (build.total,), build.total + value) for build in singles_first)
    reasons = (why_illegal(position, move) for move in raises)
    return next(filter(None, reasons), Message("There is no build to raise."))
