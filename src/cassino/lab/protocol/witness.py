"""Follow a round as one seat saw it, refusing any move that no deal could explain."""

from collections import Counter
from dataclasses import replace

from cassino.game.cards import Cards, cards_in, mask_of
from cassino.game.errors import IllegalMoveError
from cassino.game.legality import why_illegal
from cassino.game.moves import Move, totals_in
from cassino.game.position import check_in_pack
from cassino.game.round import Round
from cassino.players.knowledge import one_card_each, proven_after, takers_of, unseen_cards


class Witness:
    """`seen` has only the hands of `seat`."""

    def __init__(self, seen: Round, seat: int) -> None:
        self._seen = seen
        self._seat = seat
        self._own = {card for hands in seen.dealing.deals for card in hands[seat]}
        self._proven = [0] * seen.rules.seats

    def play(self, move: Move) -> None:
        """Another seat's move is checked as if it held every card that has not been seen."""
        seen, mover = self._seen, self._seen.turn
        if mover is None or mover == self._seat:
            seen.play(move)
            return
        check_in_pack(seen.rules, [move.card])
        hidden = self._hidden()
        if move.card not in hidden:
            raise IllegalMoveError(f"Seat {mover} can't hold the {move.card.label}: it is somewhere else.")
        if reason := why_illegal(replace(seen.position(), hand=hidden), move):
            raise IllegalMoveError(reason)
        kept = seen.hand_size(mover) - 1  # Before the move, which may bring a new deal.
        seen.replay(move)
        self._proven[mover] = proven_after(seen.board, mover, move.card, self._proven[mover])
        needed = [
            totals_in(one_card_each(*each)) for each in zip(self._proven, seen.board.owned, strict=False)
        ]
        if len(needed[mover]) > kept:
            raise IllegalMoveError(f"Seat {mover} would have too few cards left to hold those it built for.")
        left = mask_of(self._hidden())
        for takers, count in sorted(
            Counter(takers_of(total) for totals in needed for total in totals).items()
        ):
            if (takers & left).bit_count() < count:
                value = seen.rules.value(cards_in(takers)[0])
                raise IllegalMoveError(f"Too few cards of {value} would be left for those who built it.")

    def _hidden(self) -> Cards:
        unseen = cards_in(unseen_cards(self._seen.board, self._seat))
        return tuple(card for card in unseen if card not in self._own)
