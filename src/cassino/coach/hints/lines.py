"""The moves that show a reason, and the cards that they are played with."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from cassino.game.cards import Cards
from cassino.game.dealing import Dealing
from cassino.game.moves import Move
from cassino.game.round import Round
from cassino.game.view import View


@dataclass(frozen=True)
class Lines:
    played: Sequence[Move]
    """The played move, and what follows it."""
    better: Sequence[Move]
    """The same for the better move, in the same deal."""
    cards: Sequence[Cards]
    """By seat: its hand, then the cards still to come to it, in order."""
    real: bool
    """Whether those are the true cards, and not just one likely deal."""
    with_real_cards: Sequence[Move] = ()
    """The played move and what follows it with the true cards, if those were known: `played` if `real`."""

    def start(self, view: View) -> Round:
        """A new round that stands where the view does, with these cards, ready for either line."""
        rules, by_seat = view.rules, []
        for seat, cards in enumerate(self.cards):
            if seat == view.seat:
                so_far = [card for hand in view.hands for card in hand]
                dealt = iter([*so_far, *cards[len(view.hand) :]])
            else:
                its_moves = view.moves[(seat - view.dealer - 1) % rules.seats :: rules.seats]
                dealt = iter([*(move.card for move in its_moves), *cards])
            by_seat.append([tuple(sorted(islice(dealt, size))) for size in rules.deal_sizes])
        played = Round(
            rules, view.dealer, Dealing(view.opening, tuple(zip(*by_seat, strict=True))), view.scores
        )
        for move in view.moves:
            played.replay(move)
        return played
