"""Small pieces of English that the game's sentences share."""

from collections.abc import Iterable

from cassino.game.cards import Card

_VALUE_NAMES = {1: "ace", 11: "jack", 12: "queen", 13: "king", 14: "ace"}


def rank_name(card: Card) -> str:
    return value_name(card // 4 + 1)


def value_name(value: int) -> str:
    return _VALUE_NAMES.get(value, str(value))


def a_card_of(value: int) -> str:
    """`an 8`, `a 9`, `an ace`."""
    name = value_name(value)
    return f"an {name}" if name in ("ace", "8") else f"a {name}"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *first, last = map(str, items)
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, this leaves the rest alone: it may name cards."""
    return words[:1].upper() + words[1:]
