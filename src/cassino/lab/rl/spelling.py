"""Spell a move in small steps, none of which is a dead end: a card, what it uses, then what it does.

0-51   a card: first the one to play, then each loose card
52-65  the build of 1 to 14, to take or to raise
66     trail
67     take
68-81  make a build of 1 to 14; a raise, if a build is chosen
"""

from dataclasses import dataclass, replace

from cassino.game import bits
from cassino.game.cards import HIGH_ACE, PACK, Card, Cards, mask_of
from cassino.game.engine.packed_moves import BUILDS_SHIFT
from cassino.game.legality import why_illegal
from cassino.game.moves import Move
from cassino.game.position import Position, moves_alone
from cassino.game.suggest import Aim, aims_of, reach
from cassino.game.sums.packing import Packer
from cassino.game.sums.shapes import MOST_OF_A_VALUE

FIRST_BUILD = len(PACK)
TRAIL = FIRST_BUILD + HIGH_ACE
TAKE = TRAIL + 1
STEPS = TAKE + 1 + HIGH_ACE


@dataclass(frozen=True)
class Spelling:
    position: Position
    card: Card | None = None
    loose: Cards = ()
    builds: tuple[int, ...] = ()

    def after(self, step: int) -> "Spelling | Move":
        if self.card is None:
            return replace(self, card=PACK[step])
        if step < FIRST_BUILD:
            return replace(self, loose=tuple(sorted((*self.loose, PACK[step]))))
        if step < TRAIL:
            return replace(self, builds=tuple(sorted((*self.builds, step - FIRST_BUILD + 1))))
        if step <= TAKE:
            return Move(self.card, "take" if step == TAKE else "trail", self.loose, self.builds)
        return Move(self.card, "raise" if self.builds else "build", self.loose, self.builds, step - TAKE)

    def open_steps(self) -> list[int]:
        position = self.position
        if self.card is None:
            return [int(card) for card in position.hand if reach(position, card).kinds]
        if position.rules.must_take:
            return self._toward(moves_alone(position, self.card))
        steps = [int(card) for card in position.table if card not in self.loose]
        steps += [
            FIRST_BUILD + build.total - 1 for build in position.builds if build.total not in self.builds
        ]
        steps += [TAKE] if self.loose or self.builds else [TRAIL]
        steps += range(TAKE + 1, STEPS) if len(self.builds) < 2 else []
        aims = aims_of(position, self.card)

        def is_open(step: int) -> bool:
            then = self.after(step)
            return (
                not why_illegal(position, then) if isinstance(then, Move) else any(map(then.can_reach, aims))
            )

        return list(filter(is_open, steps))

    def _toward(self, moves: list[Move]) -> list[int]:
        """The open steps, given all of the card's moves in a game with no builds."""
        chosen = set(self.loose)
        within_reach = [move for move in moves if chosen.issubset(move.loose)]
        more = {int(card) for move in within_reach for card in move.loose if card not in chosen}
        return sorted(more) or [TAKE if chosen else TRAIL]

    def can_reach(self, aim: Aim) -> bool:
        """Whether adding to what is chosen could fulfil this aim."""
        rules, table = self.position.rules, self.position.table
        if mask_of(self.builds) & ~(aim.head >> BUILDS_SHIFT):
            return False
        if not aim.total:
            alike = {card for card in table if self.card and card.rank == self.card.rank}
            return set(self.loose) <= alike and any(
                0 < len(self.loose) <= taken <= len(alike) for taken in rules.taking.of_own_rank
            )
        if not all(0 < rules.value(card) <= aim.total for card in self.loose):
            return False
        spare = bits.counts_of(
            mask_of(card for card in table if rules.value(card) and card not in self.loose)
        )
        counts = spare + bits.counts_of(mask_of(self.loose)) + aim.required
        spares = [0, *(spare // bits.unit(value) & 7 for value in range(1, HIGH_ACE + 1))]
        losses = [[int(left > free) for left in range(MOST_OF_A_VALUE + 1)] for free in spares]
        return not bits.excess(counts - sum(Packer(aim.total, losses).pack(counts)), spare)
