"""The agreed rules in plain words."""

from collections.abc import Iterator
from itertools import groupby

from cassino.display.packs import hand_values
from cassino.game.families.family import LastTake
from cassino.game.rules import Rules
from cassino.text import Joined, Message, Plural, either

SWEEP_RULES = {
    "scored": (Message("Sweeps scored"), Message("Clearing the table scores 1 point.")),
    "unscored": (Message("Sweeps not scored"), Message("Clearing the table scores nothing.")),
    "cancelling": (
        Message("Cancelling sweeps"),
        Message("Clearing the table scores 1 point, but the lowest side's count comes off every side's."),
    ),
}
"""Each one's title and effect."""
_SEATINGS = {
    2: Message("Two players."),
    3: Message("Three players, each alone."),
    4: Message("Four players, each alone."),
}


def house_names(rules: Rules) -> list[Message]:
    switched = [switch.title for name, switch in rules.family.switches.items() if name in rules.house]
    return [*switched, SWEEP_RULES[rules.sweeps][0]] if "sweeps" in rules.house else switched


def summary(rules: Rules) -> list[Message]:
    """What a player should know before sitting down, a sentence a line."""
    to_target = Message("The match goes to {target} points.", target=rules.target)
    return [
        Message("Two partnerships, sitting opposite.") if rules.partners else _SEATINGS[rules.seats],
        _deal(rules),
        to_target if rules.target else Message("The match is one round."),
        *([] if rules.builds else [how_to_take(rules), *hand_rules(rules)]),
        sweep_rule(rules),
        *(last_take_rule(line) for line in rules.count if isinstance(line, LastTake)),
        *(
            Message("{house_rule}: {effect}", house_rule=switch.title, effect=switch.effect)
            for name, switch in rules.family.switches.items()
            if getattr(rules, name)
        ),
    ]


def how_to_take(rules: Rules) -> Message:
    """In a game with no building."""
    if total := rules.taking.together:
        return Message("A card takes one set of cards that makes {total} with it.", total=total)
    if rules.must_take:
        return Message("A card takes one card of its value or, if there is none, one set that adds up to it.")
    return Message("A card takes any cards of its value, and any sets that add up to it.")


def hand_rules(rules: Rules) -> Iterator[Message]:
    """The cards that count otherwise when they are played than on the table."""
    for totals, alike in groupby(hand_values(rules).items(), key=lambda item: item[1]):
        cards, counts = [card for card, _ in alike], either(map(str, totals))
        if len(cards) > 1:
            yield Message("Played from the hand, an ace counts {total}.", total=counts)
        else:
            yield Message(
                "Played from the hand, the {card} counts {total}.", card=cards[0].label, total=counts
            )


def last_take_rule(line: LastTake) -> Message:
    return Plural(
        "{count} point for the round’s last take.", "{count} points for the round’s last take.", line.points
    )


def sweep_rule(rules: Rules) -> Message:
    sweeping, lines = rules.family.sweeping, [SWEEP_RULES[rules.sweeps][1]]
    if sweeping.barred == "last card":
        lines = [Message("Clearing the table scores 1 point, except with the round’s last card.")]
    if sweeping.barred == "last deal":
        lines.append(Message("It scores nothing in the last deal."))
    if points := sweeping.stop_at:
        lines.append(
            Plural(
                "Nor does it in a round that any side began with {count} point or more.",
                "Nor does it in a round that any side began with {count} points or more.",
                points,
            )
        )
    return Joined(" ", lines)


def _deal(rules: Rules) -> Message:
    deal = rules.family.deal
    sizes = {"first": deal.first_hand, "later": deal.later_hands, "opening": deal.opening}
    if deal.opening:
        return Message("Hands of {first} cards, and {opening} cards face up at the start.", **sizes)
    if rules.draw or deal.later_hands == deal.first_hand:
        return Message("Hands of {first} cards, and an empty table at the start.", **sizes)
    return Message("Hands of {first} cards, then {later}, and an empty table at the start.", **sizes)
