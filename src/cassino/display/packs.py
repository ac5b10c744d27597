"""What a game's cards show: their suits, their values, and the marks on those that score."""

from dataclasses import dataclass
from functools import cache, lru_cache

from cassino.game.cards import Card
from cassino.game.families.family import Each, Family
from cassino.game.rules import Rules


@dataclass(frozen=True)
class Pack:
    suits: str
    """`french` or `latin`, for a `data-suits` attribute."""
    marks: dict[str, int]
    """The points of the `marked_cards`."""
    values: dict[str, int]
    """By rank, for those that count something."""


def pack_of(family: Family | None = None) -> Pack:
    return _pack(family.name if family else "classic")


@cache
def _pack(name: str) -> Pack:
    rules = Rules.named(name)
    return Pack(
        rules.family.style.key,
        {str(card): rules.points(card) for card in marked_cards(rules)},
        rank_values(rules),
    )


def rank_values(rules: Rules) -> dict[str, int]:
    return {card.rank: value for card, value in rules.taking.values.items() if value}


@lru_cache(maxsize=256)
def marked_cards(rules: Rules) -> frozenset[Card]:
    """Those that show their points: each has a name or a line of the count to itself, or scores over 1."""
    lines = [line.points for line in rules.count if isinstance(line, Each)]
    marked = {card for line in lines for card, points in line.items() if points > 1 or len(line) == 1}
    return frozenset(marked | set(rules.family.nicknames))


def hand_values(rules: Rules) -> dict[Card, tuple[int, ...]]:
    """What a card counts when it is played, where that is not what it counts on the table."""
    return {} if rules.taking.together else dict(rules.taking.takes_as)
