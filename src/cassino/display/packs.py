"""How a family's cards are pictured where there is no table to say."""

from dataclasses import dataclass
from functools import cache

from cassino.game.families.family import Family
from cassino.game.rules import Rules


@dataclass(frozen=True)
class Pack:
    suits: str
    """`french` or `latin`, for a `data-suits` attribute."""
    marks: dict[str, int]
    """The points of the cards that have names of their own."""
    values: dict[str, int]
    """By rank, for those that count something."""


def pack_of(family: Family | None = None) -> Pack:
    return _pack(family.name if family else "classic")


@cache
def _pack(name: str) -> Pack:
    rules = Rules.named(name)
    return Pack(
        "latin" if len(rules.family.pack) == 40 else "french",
        {str(card): rules.scoring_cards.get(card, 0) for card in rules.family.nicknames},
        rank_values(rules),
    )


def rank_values(rules: Rules) -> dict[str, int]:
    return {card.rank: value for card, value in rules.taking.values.items() if value}
