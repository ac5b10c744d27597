"""Check a move in a game where a card takes just one set, and must if it can."""

from cassino.game.cards import Card, Cards
from cassino.game.moves import Move
from cassino.game.position import Position
from cassino.game.rules import Rules
from cassino.game.sums.sets import split
from cassino.text import Message, Personal, listed


def why_not_one_set(position: Position, move: Move) -> Message | None:
    """For a trail or a take whose cards are all where it says."""
    rules, card = position.rules, move.card
    takes_all = rules.taking.takes_all
    if card in takes_all and position.table and not any(loose in takes_all for loose in position.table):
        whole = len(move.loose) == len(position.table)
        return None if whole else Message("The {card} takes the whole table.", card=card.label)
    smallest = _smallest_set(position, card)
    if move.kind == "trail":
        return _must_take(rules, card, smallest) if smallest else None
    if reason := _not_a_set(rules, move):
        return reason
    if len(move.loose) == len(smallest):
        return None
    if rules.taking.pair_first and len(smallest) == 1:
        return _must_pair(smallest[0], card)
    if rules.taking.fewest_cards:
        return Message(
            "The set with the fewest cards must be taken, and {cards} make {total} with fewer.",
            cards=listed(loose.label for loose in smallest),
            total=rules.value(card),
        )
    return None


def _smallest_set(position: Position, card: Card) -> Cards:
    """The fewest loose cards that add up to what the card takes; none if it can't take."""
    (total,) = position.rules.takes_as(card)
    making: dict[int, Cards] = {0: ()}
    for loose in position.table:
        for made, cards in list(making.items()):
            larger = made + position.rules.value(loose)
            if larger <= total and (larger not in making or len(cards) + 1 < len(making[larger])):
                making[larger] = (*cards, loose)
    return making.get(total, ())


def _must_pair(loose: Card, card: Card) -> Message:
    names = {"loose": loose.label, "card": card.label}
    return Personal(
        Message("The {loose} is on the table, so your {card} must take it rather than a sum.", **names),
        Message("The {loose} is on the table, so their {card} must take it rather than a sum.", **names),
    )


def _must_take(rules: Rules, card: Card, takeable: Cards) -> Message:
    names = {"card": card.label, "cards": listed(loose.label for loose in takeable)}
    if total := rules.taking.together:
        return Message(
            "The {card} makes {total} with {cards}, and a card that can take must.", total=total, **names
        )
    if len(takeable) > 1:
        return Message("The {card} can take {cards}, and a card that can take must.", **names)
    names = {"loose": takeable[0].label, "card": card.label}
    return Personal(
        Message("The {loose} is on the table, so your {card} must take it.", **names),
        Message("The {loose} is on the table, so their {card} must take it.", **names),
    )


def _not_a_set(rules: Rules, take: Move) -> Message | None:
    (total,) = rules.takes_as(take.card)
    values = [rules.value(loose) for loose in take.loose]
    if sum(values) == total:
        return None
    if split(values, total):
        if rules.taking.pair_first and values[0] == total:
            return Message("A card takes just one card of its value, so choose one.")
        return Message("A card takes just one set at a time, so choose one.")
    if together := rules.taking.together:
        values.insert(0, rules.value(take.card))
        return Message(
            "{terms} makes {sum}. The played card and those it takes must make {total}.",
            terms=" + ".join(map(str, values)),
            sum=sum(values),
            total=together,
        )
    if len(values) == 1:
        return Message(
            "The {loose} counts {value}, and the {card} takes only {total}.",
            loose=take.loose[0].label,
            value=values[0],
            card=take.card.label,
            total=total,
        )
    terms = " + ".join(map(str, values))
    return Message("{terms} makes {sum}, not {total}.", terms=terms, sum=sum(values), total=total)
