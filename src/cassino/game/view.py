"""A view is all that one seat may know. `Round.view` is the one function that makes it."""

from dataclasses import dataclass

from cassino.game.cards import Cards
from cassino.game.moves import Move
from cassino.game.position import Position


@dataclass(frozen=True)
class Pile:
    cards: Cards
    sweeps: int


@dataclass(frozen=True)
class View(Position):
    """A seat's position, and what it has seen of the round."""

    dealer: int
    turn: int | None
    scores: tuple[int, ...]
    """By seat, before this round."""
    opening: Cards
    hands: tuple[Cards, ...]
    """This seat's cards in each deal so far."""
    moves: tuple[Move, ...]
    """Everyone's, this round."""
    piles: tuple[Pile, ...]
    """By side."""
    hand_sizes: tuple[int, ...]
    deals_left: int
