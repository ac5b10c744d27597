"""Builds and piles, as the page is told of them."""

from functools import lru_cache
from typing import NotRequired

from typing_extensions import TypedDict

from cassino.game.cards import cards_in, codes, mask_of
from cassino.game.count import tallied
from cassino.game.families.family import Prime, Tally
from cassino.game.position import Build
from cassino.game.rules import Rules
from cassino.game.view import Pile
from cassino.text import Language


class BuildData(TypedDict):
    total: int
    cards: list[str]
    multiple: bool
    owners: list[int]


class PrimeData(TypedDict):
    cards: dict[str, int]
    """The best card of each suit that the pile has, with its worth."""
    total: int
    """0 while a suit is lacking."""


class PileData(TypedDict):
    counts: list[int]
    """One for each of the view's `tally`."""
    prizes: list[str]
    """The scoring cards that are worth showing."""
    starred: NotRequired[bool]
    """It has the card of both the suit and the rank that are worth collecting."""
    prime: NotRequired[PrimeData]
    """Only where that scores."""


class TallyData(TypedDict):
    key: str
    counted: list[str]
    """Each number that a pile may have, from 0, in words."""
    sign: str | None
    """The suit or rank that its cards share, which may be neither. None for sweeps."""
    race: str | None
    """What having the most wins, if anything: `most cards`."""


def build_data(build: Build) -> BuildData:
    return {
        "total": build.total,
        "cards": codes(build.cards),
        "multiple": build.multiple,
        "owners": list(build.owners),
    }


@lru_cache(maxsize=4096)
def pile_data(rules: Rules, pile: Pile) -> PileData:
    prizes = rules.prizes
    data: PileData = {
        "counts": [tallied(tally, pile) for tally in rules.tallies],
        "prizes": codes(card for card in pile.cards if card in prizes),
    }
    if mask_of(pile.cards) & rules.family.prize_suit & rules.family.prize_rank:
        data["starred"] = True
    if rules.prime:
        data["prime"] = prime_data(rules.prime, pile)
    return data


def prime_data(prime: Prime, pile: Pile) -> PrimeData:
    best = prime.best(pile.cards)
    return {"cards": {str(card): prime.worth[card] for card in best}, "total": prime.total(best)}


def tally_data(rules: Rules, language: Language) -> list[TallyData]:
    def told(tally: Tally) -> TallyData:
        most = rules.plays // 2 + 1 if tally.among is None else tally.among.bit_count()
        race = rules.races.get(tally.key)
        return {
            "key": tally.key,
            "counted": [language.say(tally.counted(number)) for number in range(most + 1)],
            "sign": None if tally.among is None else _shared_sign(tally.among),
            "race": language.say(race.prize) if race else None,
        }

    return [told(tally) for tally in rules.tallies]


def _shared_sign(among: int) -> str:
    labels = [card.label for card in cards_in(among)]
    for signs in ({label[-1] for label in labels}, {label[:-1] for label in labels}):
        if len(signs) == 1:
            return signs.pop()
    return ""
