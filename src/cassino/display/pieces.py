"""Builds and piles, as the page is told of them."""

from typing_extensions import TypedDict

from cassino.game.cards import codes
from cassino.game.count import tallied
from cassino.game.position import Build
from cassino.game.rules import Rules
from cassino.game.view import Pile


class BuildData(TypedDict):
    total: int
    cards: list[str]
    multiple: bool
    owners: list[int]


class PileData(TypedDict):
    counts: list[int]
    """One for each of the family's tally."""
    prizes: list[str]
    """The scoring cards that are worth showing."""


def build_data(build: Build) -> BuildData:
    return {
        "total": build.total,
        "cards": codes(build.cards),
        "multiple": build.multiple,
        "owners": list(build.owners),
    }


def pile_data(rules: Rules, pile: Pile) -> PileData:
    prizes = rules.prizes
    return {
        "counts": [tallied(tally, pile) for tally in rules.family.tally],
        "prizes": codes(card for card in pile.cards if card in prizes),
    }
