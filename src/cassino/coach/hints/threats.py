"""What the unseen cards could take from the table that a move leaves."""

from dataclasses import replace
from functools import cached_property

from cassino.game.cards import Card, Cards, mask_of
from cassino.game.effect import describe
from cassino.game.moves import Move
from cassino.game.position import Position, cards_moved
from cassino.game.rules import Rules

_MOST_TAKES = 500

Kind = tuple[str, tuple[int, ...]]


def kind_of(rules: Rules, card: Card) -> Kind:
    """Cards of one kind take alike. That is a whole rank, unless one of it counts more from the hand."""
    return card.rank, rules.takes_as(card)


class Aftermath:
    """A move, and the table after it. On a crowded one, asking about takes raises `TooManyMovesError`."""

    def __init__(self, before: Position, move: Move, unseen: Cards) -> None:
        self.move = move
        self.unseen = unseen
        self.position = before.after(move)
        self.won = mask_of(cards_moved(before, move)) if move.kind == "take" else 0
        self.sweeps = bool(self.won) and before.rules.sweeps != "unscored" and describe(before, move).sweep
        built = (card for build in self.position.builds for card in build.cards)
        self._builds = tuple(replace(build, owners=()) for build in self.position.builds)
        self.lying = mask_of([*self.position.table, *built])

    def _alone(self, card: Card, table: Cards) -> Position:
        """A hand of one card can't build."""
        return Position(self.position.rules, self.position.seat, (card,), table, self._builds)

    @cached_property
    def _hauls(self) -> dict[Card, list[int]]:
        """For each unseen card, the masks of what each of its takes would lift."""
        rules, by_kind = self.position.rules, {}
        for kind, card in {kind_of(rules, card): card for card in self.unseen}.items():
            alone = self._alone(card, self.position.table)
            takes = (move for move in alone.legal_moves(_MOST_TAKES) if move.kind == "take")
            by_kind[kind] = [mask_of(cards_moved(alone, take)[1:]) for take in takes]
        return {card: by_kind[kind_of(rules, card)] for card in self.unseen}

    def must_take(self, card: Card) -> bool:
        return self.position.rules.must_take and bool(self._hauls[card])

    def takers(self, cards: int) -> Cards:
        """The unseen cards that could take all of these at once."""
        return tuple(card for card in self.unseen if any(haul & cards == cards for haul in self._hauls[card]))

    def takers_of_any(self, cards: int) -> Cards:
        return tuple(card for card in self.unseen if any(haul & cards for haul in self._hauls[card]))

    def sweepers(self) -> Cards:
        return tuple(card for card in self.takers(self.lying) if self._sweeps(card, self.position.table))

    def _sweeps(self, card: Card, table: Cards) -> bool:
        """Whether a card that takes this whole table would make a sweep of it."""
        alone = self._alone(card, table)
        totals = tuple(build.total for build in self._builds)
        return describe(alone, Move(card, "take", table, totals)).sweep

    def sweeps_after(self, reply: Card) -> Cards:
        """The cards in the hand that would sweep, if any would whatever the next seat did with this one."""
        theirs, found = self._alone(reply, self.position.table), set()
        for move in theirs.legal_moves(_MOST_TAKES):
            table = theirs.after(move).table
            able = [
                card
                for card in self.position.hand
                if Move(card, "take", table) in self._alone(card, table).legal_moves(_MOST_TAKES)
                and self._sweeps(card, table)
            ]
            if not able:
                return ()
            found.update(able)
        return tuple(sorted(found))

    def most_for(self, card: Card) -> int:
        """The mask of the most cards that an unseen one could lift."""
        return max(self._hauls[card], key=int.bit_count, default=0)

    def catches(self, kept: Card, besides: int = 0) -> Cards:
        """The unseen cards that a card in the hand could take if one were trailed, `besides` these."""
        by_rank = {}
        for rank, card in {card.rank: card for card in self.unseen}.items():
            alone = self._alone(kept, tuple(sorted([*self.position.table, card])))
            by_rank[rank] = any(
                card in take.loose and not besides & ~mask_of(cards_moved(alone, take))
                for take in alone.legal_moves(_MOST_TAKES)
            )
        return tuple(card for card in self.unseen if by_rank[card.rank] and not self.must_take(card))

    def cards_on_offer(self) -> int:
        return sum(self.most_for(card).bit_count() for card in self.unseen)
