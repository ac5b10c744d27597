"""A move, and how it is written."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from cassino.game import heads
from cassino.game.cards import PACK, Card, Cards, cards_in, codes, mask_of

Kind = Literal["trail", "take", "build", "raise"]

_KIND_CODES: dict[Kind, int] = {
    "trail": heads.TRAIL,
    "take": heads.TAKE,
    "build": heads.BUILD,
    "raise": heads.RAISE,
}
_KINDS = {code: kind for kind, code in _KIND_CODES.items()}


@dataclass(frozen=True, repr=False)
class Move:
    """One card played. `builds` are the totals taken, or the one raised; `total` is the one built."""

    card: Card
    kind: Kind
    loose: Cards = ()
    builds: tuple[int, ...] = ()
    total: int = 0

    def __str__(self) -> str:
        loose = codes(self.loose)
        if self.kind in ("trail", "take"):
            return " ".join([str(self.card), self.kind, *loose, *(f"[{total}]" for total in self.builds)])
        aim = f"raise {self.builds[0]} to" if self.kind == "raise" else "build"
        return " ".join([str(self.card), aim, str(self.total), *(["with", *loose] if loose else [])])

    def __repr__(self) -> str:
        return f"<Move {self}>"

    @cached_property
    def packed(self) -> tuple[int, int]:
        """The engine's form of a legal move (see `heads`)."""
        head = self.card | _KIND_CODES[self.kind] | self.total << heads.TOTAL_SHIFT
        return head | mask_of(self.builds) << heads.BUILDS_SHIFT, mask_of(self.loose)


def unpack(head: int, loose: int) -> Move:
    builds = totals_in(head >> heads.BUILDS_SHIFT)
    total = head >> heads.TOTAL_SHIFT & 15
    return Move(PACK[head & heads.CARD_BITS], _KINDS[head & heads.KIND_BITS], cards_in(loose), builds, total)


def totals_in(totals: int) -> tuple[int, ...]:
    return tuple(total for total in range(totals.bit_length()) if totals >> total & 1)
