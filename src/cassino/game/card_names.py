"""Ranks and builds, as sentences name them."""

from cassino.game.cards import HIGH_ACE, Card
from cassino.game.families.styles import FRENCH
from cassino.text import InContext, Message, Words

_CARDS_OF = {
    **dict.fromkeys((1, HIGH_ACE), Message("an ace")),
    8: Message("an 8"),
    11: Message("a jack"),
    12: Message("a queen"),
    13: Message("a king"),
}


def rank_name(card: Card) -> Words:
    return FRENCH.ranks.get(card.rank) or card.label[:-1]


def a_card_of(value: int) -> Message:
    return _CARDS_OF.get(value) or Message("a {value}", value=value)


def build_name(total: int, multiple: bool) -> Words:
    """A single build is `8` and a multiple one `8s`, as players call them."""
    if not multiple:
        return str(total)
    return Message("aces") if total == 1 else InContext("multiple build", "{total}s", total=total)
