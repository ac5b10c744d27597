"""The shuffle: Fisher-Yates over a SHA-256 stream, so that a deal depends on nothing but its seed."""

import hashlib
import secrets
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from cassino.game.cards import Cards

SEED_BYTES = 32


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


@lru_cache(maxsize=2048)
def seed_hash(seed: bytes) -> str:
    """Shown before the first card, so that the seed cannot be changed afterwards."""
    return hashlib.sha256(seed).hexdigest()


@lru_cache(maxsize=2048)
def computer_seed(seed: bytes) -> int:
    """The seed for the computer's own choices. It is a one-way hash, so it says nothing of the pack."""
    return int.from_bytes(hashlib.sha256(b"computer" + seed).digest()[:6])


def _stream(seed: bytes, round_number: int) -> Iterator[int]:
    for block in count():
        yield from hashlib.sha256(seed + round_number.to_bytes(4) + block.to_bytes(4)).digest()


def shuffles(cards: Cards, seed: bytes, round_number: int) -> Iterator[Cards]:
    """The pack for a round, top card first, and then for each redeal. Rounds count from 1."""
    stream = _stream(seed, round_number)
    while True:
        yield _shuffled(cards, stream)


def _shuffled(cards: Cards, stream: Iterator[int]) -> Cards:
    pack = list(cards)
    for last in range(len(pack) - 1, 0, -1):
        choices = last + 1
        byte = next(stream)
        while byte >= 256 - 256 % choices:  # These would favour the low places.
            byte = next(stream)
        other = byte % choices
        pack[last], pack[other] = pack[other], pack[last]
    return tuple(pack)
