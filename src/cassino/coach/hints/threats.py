"""What the unseen cards could take from the table that a move leaves."""

from dataclasses import replace
from functools import cached_property

from cassino.game.cards import Card, Cards, mask_of
from cassino.game.moves import Move
from cassino.game.position import Position, cards_moved

_MOST_TAKES = 500


class Aftermath:
    """A move, and the table after it. On a crowded one, asking about takes raises `TooManyMovesError`."""

    def __init__(self, before: Position, move: Move, unseen: Cards) -> None:
        self.move = move
        self.unseen = unseen
        self.position = before.after(move)
        self.won = mask_of(cards_moved(before, move)) if move.kind == "take" else 0
        built = (card for build in self.position.builds for card in build.cards)
        self._builds = tuple(replace(build, owners=()) for build in self.position.builds)
        self.lying = mask_of([*self.position.table, *built])

    @cached_property
    def _hauls(self) -> dict[str, list[int]]:
        """By rank, the masks of what each take would lift. A hand of one card can't build."""
        hauls = {}
        for rank, card in {card.rank: card for card in self.unseen}.items():
            alone = Position(
                self.position.rules, self.position.seat, (card,), self.position.table, self._builds
            )
            takes = (move for move in alone.legal_moves(_MOST_TAKES) if move.kind == "take")
            hauls[rank] = [mask_of(cards_moved(alone, take)[1:]) for take in takes]
        return hauls

    def takers(self, cards: int) -> Cards:
        """The unseen cards that could take all of these at once."""
        return tuple(
            card for card in self.unseen if any(haul & cards == cards for haul in self._hauls[card.rank])
        )

    def takers_of_any(self, cards: int) -> Cards:
        return tuple(card for card in self.unseen if any(haul & cards for haul in self._hauls[card.rank]))

    def sweepers(self) -> Cards:
        return self.takers(self.lying)

    def most_for(self, card: Card) -> int:
        """The mask of the most cards that an unseen one could lift."""
        return max(self._hauls[card.rank], key=int.bit_count, default=0)

    def catches(self, kept: Card, besides: int = 0) -> Cards:
        """The unseen cards that a card in the hand could take if one were trailed, `besides` these."""
        by_rank = {}
        for rank, card in {card.rank: card for card in self.unseen}.items():
            table = tuple(sorted([*self.position.table, card]))
            alone = Position(self.position.rules, self.position.seat, (kept,), table, self._builds)
            by_rank[rank] = any(
                card in take.loose and not besides & ~mask_of(cards_moved(alone, take))
                for take in alone.legal_moves(_MOST_TAKES)
            )
        return tuple(card for card in self.unseen if by_rank[card.rank])

    def cards_on_offer(self) -> int:
        return sum(self.most_for(card).bit_count() for card in self.unseen)
