"""A game's rules in brief, for the help that opens over the table."""

from collections.abc import Iterator

from cassino.display.rules_summary import hand_rules, how_to_take, last_take_rule, sweep_rule
from cassino.game.families.family import Each, LastTake, Line, Most, Prime, Run, Sweeps
from cassino.game.rules import Rules
from cassino.text import Joined, Message, Plural, Words, either, listed

Entry = tuple[Words, Words]
"""A term, and what is said of it."""

_TAKE, _TRAIL, _POINTS = Message("Take"), Message("Trail"), Message("Points")
_LAY_IT = Message("Lay your card on the table.")
_WITH_BUILDING: list[Entry] = [
    (
        Message("Cards"),
        Message("Play one card a turn. An ace is 1; jacks, queens and kings have no value and only pair."),
    ),
    (_TAKE, Message("Your 8 takes an 8, a 5 + 3, a build of 8, or all of them at once.")),
    (
        Message("Build"),
        Message(
            "Holding an 8, lay your 3 on a 5 to take later. Anyone with an 8 may take it first, and you "
            "can’t trail until it is gone."
        ),
    ),
    (Message("Raise"), Message("Add your card to a single build, if you hold the new total.")),
    (_TRAIL, _LAY_IT),
    (
        _POINTS,
        Message(
            "Most cards 3, most spades 1, 10♦ 2, 2♠ 1, each ace 1. In Classic, each sweep of the table "
            "scores 1."
        ),
    ),
]


def brief(rules: Rules) -> list[Entry]:
    """Where there is building it tells the usual game, since the summary has what the house changes."""
    if rules.builds:
        return _WITH_BUILDING
    only_if = Message("Play any card, but one that can take must. One that can’t is laid on the table.")
    return [
        (Message("Cards"), Joined(" ", _values(rules))),
        (_TAKE, Joined(" ", [how_to_take(rules), _example(rules)])),
        (
            _TRAIL,
            only_if if rules.must_take else Message("Lay your card on the table. You never have to take."),
        ),
        *((line.label, _scoring(rules, line)) for line in rules.count),
    ]


def _values(rules: Rules) -> Iterator[Message]:
    style, values = rules.family.style, {card.rank: rules.value(card) for card in rules.family.pack}
    # Translators: {rank} is "ace", "jack", "knight" and so on, in a list: "ace 1, knave 8".
    named = (Message("{rank} {value}", rank=name, value=values[rank]) for rank, name in style.ranks.items())
    yield Message("Play one card a turn. Each counts its number: {values}.", values=Joined(", ", named))
    yield from hand_rules(rules)


def _example(rules: Rules) -> Message:
    if total := rules.taking.together:
        return Message(
            "Your 7 takes 5 + {rest}, since 7 + 5 + {rest} = {total}.", rest=total - 12, total=total
        )
    if rules.must_take:
        return Message("Your 7 takes 4 + 3 only if no 7 is there.")
    return Message("Your 8 takes an 8, a 5 + 3, or both at once.")


def _scoring(rules: Rules, line: Line) -> Message:
    match line:
        case Sweeps():
            return sweep_rule(rules)
        case Most():
            return Plural(
                "{count} point, or nobody’s in a tie.", "{count} points, or nobody’s in a tie.", line.points
            )
        case Each():
            (card, points), *others = line.points.items()
            if others:
                return Plural("{count} point each.", "{count} points each.", points)
            return Plural(
                "{count} point for the {card}.", "{count} points for the {card}.", points, card=card.label
            )
        case Prime():
            return Plural(
                "{count} point for the highest sum of a side’s best card in each suit: {worths}. "
                "It needs all four suits.",
                "{count} points for the highest sum of a side’s best card in each suit: {worths}. "
                "It needs all four suits.",
                line.points,
                worths=Joined("; ", _worths(rules, line)),
            )
        case Run():
            cards = listed(card.label for card in line.cards[: line.least])
            return Message(
                "{cards} score {least}, and each next card of the run 1 more.", cards=cards, least=line.least
            )
        case LastTake():
            return last_take_rule(line)


def _worths(rules: Rules, prime: Prime) -> Iterator[Message]:
    """`7 is 21`, the best first."""
    by_value = {rules.value(card): worth for card, worth in prime.worth.items()}
    names: dict[int, Words] = {1: rules.family.style.ranks["A"]}
    for worth in sorted(set(by_value.values()), reverse=True):
        values = [names.get(value, str(value)) for value, its in by_value.items() if its == worth]
        # Translators: what cards are worth in the primiera: "7 is 21", "8, 9 or 10 is 10".
        yield Message("{cards} is {worth}", cards=either(values), worth=worth)
