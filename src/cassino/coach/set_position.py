"""A position that is set up to be studied, and played out from there on the real engine."""

from dataclasses import dataclass

from cassino.game.cards import codes
from cassino.game.dealing import Dealing
from cassino.game.errors import IllegalMoveError
from cassino.game.events import DealEvent, Event, Teller
from cassino.game.legality import why_illegal
from cassino.game.moves import Move
from cassino.game.round import Round
from cassino.game.rules import Rules

PLAYER, COMPUTER = SEATS = (0, 1)
NAMES = ("You", "Computer")
CLASSIC_ROUND = Rules.named("classic", target=None)


@dataclass(frozen=True)
class SetPosition:
    """Some cards, and the moves that are made with them before the player is shown the table.

    The dealing may be a whole round's, which can be played to its count, or a single deal of small hands.
    """

    dealing: Dealing
    leader: int = PLAYER
    history: tuple[Move, ...] = ()
    rules: Rules = CLASSIC_ROUND
    caption: str = "The cards are laid out."


class Playout:
    """A set position and the moves made from it. Its events begin with the cards being laid out."""

    def __init__(self, start: SetPosition) -> None:
        self.round = Round(start.rules, 1 - start.leader, start.dealing)
        self._teller = Teller(self.round, 1, PLAYER, NAMES)
        for move in start.history:
            self._told(move)
        self.events: list[Event] = [self._laying_out(start.caption)]

    @property
    def hand_sizes(self) -> list[int]:
        return [self.round.board.hands[seat].bit_count() for seat in SEATS]

    def play(self, move: Move) -> None:
        """Play for the seat whose turn it is."""
        for event in self._told(move):
            event["step"] = len(self.events)
            self.events.append(event)

    def _told(self, move: Move) -> list[Event]:
        if reason := why_illegal(self.round.position(), move):
            raise IllegalMoveError(reason)
        return list(self._teller.carry_on([move]))

    def _laying_out(self, caption: str) -> DealEvent:
        view = self.round.view(PLAYER)
        return {
            "type": "deal",
            "step": 0,
            "round": 1,
            "text": caption,
            "hand": codes(view.hand),
            "table": codes(view.table),
            "cards": self.hand_sizes,
            "dealer": view.dealer,
            "deals_left": view.deals_left,
            "call": None,
        }
