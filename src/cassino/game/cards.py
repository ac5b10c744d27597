"""Cards, and sets of cards as masks with one bit a card."""

from collections.abc import Iterable
from functools import lru_cache

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_MARKS = "♣♦♥♠"


class Card(int):
    """A card. Cards sort as lists of them are written: by rank, ace first, then by suit."""

    __slots__ = ()

    @property
    def rank(self) -> str:
        return RANKS[self // 4]

    @property
    def suit(self) -> str:
        return SUITS[self % 4]

    @property
    def label(self) -> str:
        """The card as people see it: `10♦`."""
        return self.rank.replace("T", "10") + SUIT_MARKS[self % 4]

    def __str__(self) -> str:
        return _CODES[self]

    __repr__ = __str__

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)  # Or `int` would write the card's number.

    def __bool__(self) -> bool:
        return True  # The ace of clubs is number 0.


Cards = tuple[Card, ...]

_CODES = [rank + suit for rank in RANKS for suit in SUITS]
PACK = tuple(Card(number) for number in range(52))
CARD_BY_CODE = dict(zip(_CODES, PACK, strict=True))


def mask_of(cards: Iterable[int]) -> int:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


@lru_cache(maxsize=4096)
def cards_in(mask: int) -> Cards:
    cards = []
    while mask:
        lowest = mask & -mask
        cards.append(PACK[lowest.bit_length() - 1])
        mask ^= lowest
    return tuple(cards)


def codes(cards: Iterable[Card]) -> list[str]:
    return [_CODES[card] for card in cards]


def repeated(cards: Iterable[Card]) -> Card | None:
    """The first card that is named twice, if any is."""
    seen = set()
    for card in cards:
        if card in seen:
            return card
        seen.add(card)
    return None


ALL_CARDS = mask_of(PACK)
ACES = mask_of(card for card in PACK if card.rank == "A")
HIGH_ACE = 14
"""The highest value that a card or a build has in a sum."""
HIGHEST_TOTAL = 16
"""The highest total that any card takes."""
