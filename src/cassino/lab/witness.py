"""Follow a round as one seat saw it, refusing any move that no deal could explain."""

from collections import Counter
from dataclasses import replace

from cassino.game.cards import Cards, cards_in
from cassino.game.errors import IllegalMoveError
from cassino.game.legality import why_illegal
from cassino.game.moves import Move, totals_in
from cassino.game.round import Round
from cassino.game.rules import HIGH_ACE
from cassino.players.knowledge import unseen_cards


class Witness:
    """`seen` has only the hands of `seat`."""

    def __init__(self, seen: Round, seat: int) -> None:
        self._seen = seen
        self._seat = seat
        self._own = {card for hands in seen.dealing.deals for card in hands[seat]}
        # By seat, the values of the cards that its builds have proved and that it has yet to play.
        self._proved = [Counter[int]() for _ in range(seen.rules.seats)]

    def play(self, move: Move) -> None:
        """Another seat's move is checked as if it held every card that has not been seen."""
        seen, mover = self._seen, self._seen.turn
        if mover is None or mover == self._seat:
            seen.play(move)
            return
        hidden = self._hidden()
        if move.card not in hidden:
            raise IllegalMoveError(f"Seat {mover} can't hold the {move.card.label}: it is somewhere else.")
        if reason := why_illegal(replace(seen.position(), hand=hidden), move):
            raise IllegalMoveError(reason)
        kept = seen.hand_size(mover) - 1  # Before the move, which may bring a new deal.
        seen.replay(move)
        owned = Counter(1 if total == HIGH_ACE else total for total in totals_in(seen.board.owned[mover]))
        self._proved[mover] = (self._proved[mover] - Counter([seen.rules.value(move.card)])) | owned
        if self._proved[mover].total() > kept:
            raise IllegalMoveError(f"Seat {mover} would have too few cards left to hold those it built for.")
        if lacking := sum(self._proved, Counter[int]()) - Counter(map(seen.rules.value, self._hidden())):
            raise IllegalMoveError(f"Too few cards of {min(lacking)} would be left for those who built it.")

    def _hidden(self) -> Cards:
        unseen = cards_in(unseen_cards(self._seen.board, self._seat))
        return tuple(card for card in unseen if card not in self._own)
