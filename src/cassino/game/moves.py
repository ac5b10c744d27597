"""A move, and how it is written."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from cassino.game.cards import PACK, Card, Cards, cards_in, codes, mask_of
from cassino.game.engine import packed_moves
from cassino.game.rules import Rules

Kind = Literal["trail", "take", "build", "raise"]

_KIND_CODES: dict[Kind, int] = {
    "trail": packed_moves.TRAIL,
    "take": packed_moves.TAKE,
    "build": packed_moves.BUILD,
    "raise": packed_moves.RAISE,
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
        return self._written

    @cached_property
    def _written(self) -> str:
        loose = codes(self.loose)
        if self.kind in ("trail", "take"):
            return " ".join([str(self.card), self.kind, *loose, *(f"[{total}]" for total in self.builds)])
        aim = f"raise {self.builds[0]} to" if self.kind == "raise" else "build"
        return " ".join([str(self.card), aim, str(self.total), *(["with", *loose] if loose else [])])

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def essence(self, rules: Rules) -> object:
        """The same for moves that differ only in suits that can't score."""

        def face(card: Card) -> tuple[str, int, int]:
            suit = card % 4 if rules.prime else rules.family.prize_suit >> card & 1
            return card.rank, suit, rules.points(card)

        return self.kind, self.builds, self.total, face(self.card), *sorted(map(face, self.loose))

    @cached_property
    def packed(self) -> tuple[int, int]:
        """The engine's form of a legal move (see `packed_moves`)."""
        head = self.card | _KIND_CODES[self.kind] | self.total << packed_moves.TOTAL_SHIFT
        return head | mask_of(self.builds) << packed_moves.BUILDS_SHIFT, mask_of(self.loose)


@lru_cache(maxsize=16384)
def unpack(head: int, loose: int) -> Move:
    builds = totals_in(head >> packed_moves.BUILDS_SHIFT)
    total = head >> packed_moves.TOTAL_SHIFT & 15
    return Move(
        PACK[head & packed_moves.CARD_BITS],
        _KINDS[head & packed_moves.KIND_BITS],
        cards_in(loose),
        builds,
        total,
    )


@lru_cache(maxsize=1024)
def totals_in(totals: int) -> tuple[int, ...]:
    return tuple(total for total in range(totals.bit_length()) if totals >> total & 1)
