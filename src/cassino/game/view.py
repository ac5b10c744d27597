"""A view is all that one seat may know. `Round.view` is the one function that makes it."""

from dataclasses import dataclass

from cassino.game.cards import Cards
from cassino.game.moves import Move
from cassino.game.position import Build, Position


@dataclass(frozen=True)
class Pile:
    cards: Cards
    sweeps: int


@dataclass(frozen=True)
class Midway:
    """All but the loose cards and the hands, in a round that is set up after moves that nobody knows."""

    ply: int
    deal: int
    """From 0. That deal's hands are the cards still held, and the earlier deals' are empty."""
    builds: tuple[Build, ...]
    piles: tuple[Pile, ...]
    last_taker: int | None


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
    midway: Midway | None = None
    """If the round was set up there, `opening`, `hands` and `moves` begin there too."""
