"""Check one move, on any table, and say which rule it breaks."""

from cassino.game.card_names import a_card_of, rank_name
from cassino.game.cards import mask_of, repeated
from cassino.game.engine.rulebook import rulebook_of
from cassino.game.moves import Move
from cassino.game.one_set import why_not_one_set
from cassino.game.position import Position, build_of, not_in_pack, owned_totals
from cassino.game.rules import Rules
from cassino.game.sums.sets import split
from cassino.text import Capitalised, Message, Personal, listed

NO_COURTS_IN_SUMS = Message("Jacks, queens and kings have no value, so they can't be part of a sum.")
NO_COURTS_IN_BUILDS = Message("Jacks, queens and kings have no value, so they can't be part of a build.")


def why_illegal(position: Position, move: Move) -> Message | None:
    """A sentence that teaches the rule which this move breaks, or None if it is legal."""
    check = {"trail": _trail, "take": _take, "build": _build, "raise": _raise}[move.kind]
    if position.rules.must_take:
        check = why_not_one_set
    return (
        _of_another_game(position.rules, move)
        or _missing(position, move)
        or check(position, move)
        or why_not_kept(position, move)
    )


def _of_another_game(rules: Rules, move: Move) -> Message | None:
    if not rules.builds and (move.builds or move.kind in ("build", "raise")):
        return Message("There is no building in {game}: a card takes or is trailed.", game=rules.family.title)
    for card in (move.card, *move.loose):
        if card not in rules.taking.values:
            return not_in_pack(rules, card)
    return None


def _missing(position: Position, move: Move) -> Message | None:
    if move.card not in position.hand:
        return Personal(
            Message("The {card} is not in your hand.", card=move.card.label),
            Message("The {card} is not in their hand.", card=move.card.label),
        )
    if twice := repeated(move.loose):
        return Message("The {card} is named twice, and a card can be in only one set.", card=twice.label)
    for card in move.loose:
        if any(card in build.cards for build in position.builds):
            return Message("The {card} is in a build, and a build stays whole.", card=card.label)
        if card not in position.table:
            return Message("The {card} is not on the table.", card=card.label)
    for total in move.builds:
        if not build_of(position, total):
            return Message("There is no build of {total} on the table.", total=total)
        if move.builds.count(total) > 1:
            return Message("The build of {total} is named twice.", total=total)
    if move.kind == "take" and not move.loose and not move.builds:
        if not position.rules.builds:
            return Message("A take needs at least one card from the table.")
        return Message("A take needs at least one card or build from the table.")
    return None


def _trail(position: Position, move: Move) -> Message | None:
    owned = owned_totals(position)
    if owned and not position.rules.owners_may_trail:
        totals = listed(map(str, owned))
        return Personal(
            Message("You are building {totals}, so you can't trail.", totals=totals),
            Message("They are building {totals}, so they can't trail.", totals=totals),
        )
    return None


def _take(position: Position, move: Move) -> Message | None:
    rules = position.rules
    if not rules.value(move.card):
        return _take_by_rank(rules, move)
    totals = rules.takes_as(move.card)
    reasons = [_take_as(position, move, total) for total in totals]
    if not all(reasons):
        return None
    if totals[0] != rules.value(move.card):
        return Message(
            "Played from the hand, the {card} counts only {total}. {why}",
            card=move.card.label,
            total=totals[0],
            why=reasons[0],
        )
    if len(totals) == 1:
        return reasons[0]
    return Message(
        "An ace takes as {low} or as {high}, not both. {why}", low=totals[0], high=totals[1], why=reasons[1]
    )


def _take_by_rank(rules: Rules, move: Move) -> Message | None:
    rank, allowed = rank_name(move.card), rules.taking.of_own_rank
    if move.builds or any(card.rank != move.card.rank for card in move.loose):
        return Message("A {rank} has no value, so it takes only another {rank}.", rank=rank)
    if len(move.loose) in allowed:
        return None
    if len(allowed) > 1:
        return Message("A {rank} takes one {rank} or three, never two.", rank=rank)
    return Message("A {rank} takes just one {rank} at a time.", rank=rank)


def _take_as(position: Position, move: Move, value: int) -> Message | None:
    rules = position.rules
    in_sums = [build for build in position.builds if build.total in move.builds and build.total != value]
    for build in in_sums:
        total = build.total
        if total > value or (not rules.builds_in_sums and len(move.loose + move.builds) == 1):
            return Message(
                "Only {a_card} can take the build of {total}.", a_card=a_card_of(total), total=total
            )
        if not rules.builds_in_sums:
            return Message("A build can't be part of a sum.")
        if build.multiple:
            return Message("A multiple build can't be part of a sum.")
    values = [rules.value(card) for card in move.loose] + [build.total for build in in_sums]
    return NO_COURTS_IN_SUMS if 0 in values else _not_sets(values, value)


def _not_sets(values: list[int], total: int) -> Message | None:
    if split(values, total) is not None:
        return None
    values = [value for value in values if value != total]
    if len(values) == 1:
        odd_one = Capitalised(a_card_of(values[0]))
        return Message(
            "{a_card} is not {total}: each set must add up to exactly {total}.", a_card=odd_one, total=total
        )
    if len(values) <= 4 and sum(values) < total + min(values):
        terms = " + ".join(map(str, values))
        return Message("{terms} makes {sum}, not {total}.", terms=terms, sum=sum(values), total=total)
    return Message("Those cards don't split into sets that each add up to {total}.", total=total)


def _unbuildable(position: Position, move: Move) -> Message | None:
    highest = position.rules.highest_build
    if not position.rules.value(move.card):
        return NO_COURTS_IN_BUILDS
    if not 1 <= move.total <= highest:
        return Message(
            "A build can't be {total}: totals go from 1 to {highest}.", total=move.total, highest=highest
        )
    return None


def _build(position: Position, move: Move) -> Message | None:
    values = [position.rules.value(card) for card in (move.card, *move.loose)]
    if reason := _unbuildable(position, move):
        return reason
    if not move.loose and not build_of(position, move.total):
        return Message("A lone card is no build: it needs cards from the table.")
    return NO_COURTS_IN_BUILDS if 0 in values else _not_sets(values, move.total)


def _raise(position: Position, move: Move) -> Message | None:
    (raised,) = move.builds
    value, total = position.rules.value(move.card), move.total
    if any(build.multiple and build.total == raised for build in position.builds):
        return Message(
            "The build of {total} is multiple, and a multiple build can't be raised.", total=raised
        )
    if reason := _unbuildable(position, move):
        return reason
    if raised + value != total:
        sums = {"terms": f"{raised} + {value}", "sum": raised + value, "total": total}
        return Personal(
            Message("Only your card counts in a raise: {terms} makes {sum}, not {total}.", **sums),
            Message("Only their card counts in a raise: {terms} makes {sum}, not {total}.", **sums),
        )
    if split([position.rules.value(card) for card in move.loose], total) is None:
        return Message("Table cards can join a raise only as whole sets of {total}.", total=total)
    return None


def why_not_kept(position: Position, move: Move) -> Message | None:
    """Refuse a move that leaves its player without a card for a build of theirs."""
    if not position.builds and not move.total:
        return None
    can_keep = rulebook_of(position.rules).can_keep
    kept = mask_of(position.hand) & ~(1 << move.card)
    owned = [total for total in owned_totals(position) if total not in move.builds]
    if total := move.total:
        if not can_keep(kept, 1 << total):
            needed = {"total": total, "a_card": a_card_of(total)}
            return Personal(
                Message("To build {total} you must still hold {a_card} to take it with.", **needed),
                Message("To build {total} they must still hold {a_card} to take it with.", **needed),
            )
        owned.append(total)
    for total in owned:
        if not can_keep(kept, 1 << total):
            needed = {"total": total, "a_card": a_card_of(total)}
            return Personal(
                Message(
                    "You are building {total}, so you must keep {a_card} until you take that build.", **needed
                ),
                Message(
                    "They are building {total}, so they must keep {a_card} until they take that build.",
                    **needed,
                ),
            )
    if not can_keep(kept, mask_of(owned)):
        return Personal(
            Message("To own builds of both 1 and 14 you must keep an ace for each."),
            Message("To own builds of both 1 and 14 they must keep an ace for each."),
        )
    return None
