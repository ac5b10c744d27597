"""A position between two seats, as much of it as someone cares to say."""

from dataclasses import dataclass

from cassino.coach.set_position import CLASSIC_ROUND, PLAYER
from cassino.game.cards import Cards
from cassino.game.rules import Rules
from cassino.game.view import Pile


@dataclass(frozen=True)
class SketchedBuild:
    cards: Cards
    owners: tuple[int, ...]
    total: int | None = None


@dataclass(frozen=True)
class Sketch:
    """Seat 0 is the player's. `their_hand` and `piles` may be short of cards, and None is to be assumed."""

    rules: Rules = CLASSIC_ROUND
    hand: Cards = ()
    table: Cards = ()
    builds: tuple[SketchedBuild, ...] = ()
    their_hand: Cards = ()
    piles: tuple[Pile, ...] = (Pile((), 0), Pile((), 0))
    turn: int = PLAYER
    dealer: int | None = None
    last_taker: int | None = None
    deals_left: int | None = None

    @property
    def played(self) -> Cards:
        """The cards that are in no hand."""
        heaps = [self.table, *(build.cards for build in self.builds), *(pile.cards for pile in self.piles)]
        return tuple(card for cards in heaps for card in cards)

    @property
    def cards(self) -> Cards:
        return self.hand + self.their_hand + self.played
