"""Two moves that are being compared, and a way in which one of them is worse."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from typing import NamedTuple

from cassino.coach.hints.contrasts.contrast import Contrast
from cassino.coach.hints.sources import Pair, Stakes
from cassino.coach.hints.threats import Aftermath
from cassino.coach.themes import Theme
from cassino.game.cards import mask_of
from cassino.game.view import View
from cassino.players.search.traces import Take, Trace

LEAST_TENTHS = 2
"""A smaller difference between two chances may be the sample's noise."""


class Mechanism(NamedTuple):
    claim: Contrast
    theme: Theme
    about: Callable[[Pair], int]
    """The mask of the cards that it moves in a pair of play-outs; 0 where it does not come about."""
    sources: Container[str] | None = None
    """Those that its words speak of, if not all."""
    merit: float = 1
    """How well it teaches, which decides between reasons that account for about as much."""
    shown_in: Callable[[Pair], object] = bool
    """Narrows the deals that may show it, where its words give one example of several."""
    moves_shown: int | None = None
    """How many moves of a line show it, where later sweeps would only distract."""


@dataclass(frozen=True)
class Case:
    """Two moves to compare, and their play-outs."""

    view: View
    stakes: Stakes
    played: Aftermath
    better: Aftermath
    pairs: list[Pair]
    known: bool
    solved: bool

    @property
    def moves(self) -> tuple[str, str]:
        return str(self.played.move), str(self.better.move)

    @property
    def side(self) -> int:
        return self.view.rules.side_of(self.view.seat)

    @property
    def prizes(self) -> int:
        """The mask of the cards that are worth a plan of their own."""
        return mask_of(self.view.rules.scoring_cards) | self.view.rules.family.prize_rank

    def is_ours(self, seat: int) -> bool:
        return self.view.rules.side_of(seat) == self.side

    def replies(self, trace: Trace) -> list[Take]:
        """The other sides' takes before the seat's next turn."""
        return [
            take for take in trace.takes if take.ply < self.view.rules.seats and not self.is_ours(take.seat)
        ]

    def lost(self, trace: Trace, cards: int) -> int:
        """All that goes with these cards, if another side takes them."""
        takes = (take for take in trace.takes if take.cards & cards and not self.is_ours(take.seat))
        return next((take.cards for take in takes), 0)

    def tenths(self, happens: Callable[[Pair], object]) -> int:
        return round(10 * sum(bool(happens(pair)) for pair in self.pairs) / len(self.pairs))


def always(cards: int) -> Callable[[Pair], int]:
    return lambda _: cards
