"""Seeded random numbers that are the same compiled or interpreted, on every Python."""

import hashlib

from cassino.game import bits
from cassino.game.view import View

LOW_32 = 0xFFFFFFFF
LOW_62 = 0x3FFFFFFFFFFFFFFF
GOLDEN_STEP = 0x278DDE6E5FD29F05


class Chance:
    """A counter, scrambled. No product here passes 63 bits, so C and Python agree."""

    def __init__(self, seed: object) -> None:
        self.state = int.from_bytes(hashlib.sha256(str(seed).encode()).digest()[:7], "big")

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1."""
        self.state = (self.state + GOLDEN_STEP) & LOW_62
        return _scramble(_scramble(self.state >> 30) ^ self.state & LOW_32) * limit >> 32

    def card_from(self, cards: int) -> int:
        """The mask of one of these cards; 0 if there are none."""
        for _ in range(self.below(bits.size(cards))):
            cards &= cards - 1
        return cards & -cards


def _scramble(number: int) -> int:
    number = (number ^ number >> 16) * 0x21F0AAAD & LOW_32
    number = (number ^ number >> 15) * 0x735A2D97 & LOW_32
    return number ^ number >> 15


def chance_for(view: View, seed: int) -> Chance:
    """Fresh chance for each turn, from nothing but what the seat can see."""
    return Chance((seed, len(view.moves), view.hand, view.table))
