"""Check the moves of a seat whose unplayed cards are not written down."""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations

from cassino.game.cards import Cards
from cassino.game.errors import IllegalMoveError
from cassino.game.legality import why_illegal
from cassino.game.moves import Move
from cassino.game.round import Round

_MOST_NEEDED = 2  # For the build that a move makes, and for one whose card it spends.


def unwritten(played: Round) -> Cards:
    """The cards that a round's record has yet to name."""
    dealing = played.dealing
    named = {*dealing.table, *(card for hands in dealing.deals for hand in hands for card in hand)}
    return tuple(card for card in played.rules.family.pack if card not in named)


class Unplayed:
    """A move is legal if some hand allows both it and the seat's earlier moves."""

    def __init__(self, played: Round) -> None:
        self._round = played
        self._spare = unwritten(played)
        self._supposed: dict[int, Cards] = defaultdict(tuple)

    def check(self, move: Move) -> None:
        seat, known = self._round.mover, self._round.position()
        hand = known.hand + self._supposed[seat]
        room = self._round.unknown_in_hand(seat) - len(self._supposed[seat])
        one_a_rank = {card.rank: card for card in self._spare}.values()
        for count in range(min(room, _MOST_NEEDED) + 1):
            for more in combinations(one_a_rank, count):
                if not why_illegal(replace(known, hand=hand + more), move):
                    self._supposed[seat] += more
                    self._spare = tuple(card for card in self._spare if card not in more)
                    return
        raise IllegalMoveError(why_illegal(replace(known, hand=hand), move) or "")
