"""Builds and piles, as the page is told of them."""

from typing_extensions import TypedDict

from cassino.game.cards import codes
from cassino.game.count import tallied
from cassino.game.families.family import Tally
from cassino.game.position import Build
from cassino.game.rules import Rules
from cassino.game.view import Pile
from cassino.text import Language


class BuildData(TypedDict):
    total: int
    cards: list[str]
    multiple: bool
    owners: list[int]


class PileData(TypedDict):
    counts: list[int]
    """One for each of the view's `tally`."""
    prizes: list[str]
    """The scoring cards that are worth showing."""


class TallyData(TypedDict):
    key: str
    counted: list[str]
    """Each number that a pile may have, from 0, in words."""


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
        "counts": [tallied(tally, pile) for tally in _tallies(rules)],
        "prizes": codes(card for card in pile.cards if card in prizes),
    }


def tally_data(rules: Rules, language: Language) -> list[TallyData]:
    def counted(tally: Tally) -> list[str]:
        most = rules.plays // 2 + 1 if tally.among is None else tally.among.bit_count()
        return [language.say(tally.counted(number)) for number in range(most + 1)]

    return [{"key": tally.key, "counted": counted(tally)} for tally in _tallies(rules)]


def _tallies(rules: Rules) -> list[Tally]:
    """Sweeps are shown only where they score."""
    return [tally for tally in rules.family.tally if tally.among is not None or rules.sweeps != "unscored"]
