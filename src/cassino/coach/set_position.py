"""A position that is set up to be studied, and played out from there on the real engine."""

from collections.abc import Sequence
from dataclasses import dataclass

from cassino.display.events import DealEvent, Event, Teller
from cassino.display.pieces import build_data
from cassino.display.table import TableView, table_view
from cassino.display.viewer import YOU, Viewer, computer_names
from cassino.game.cards import codes
from cassino.game.dealing import Dealing
from cassino.game.moves import Move
from cassino.game.round import Round
from cassino.game.rules import Rules
from cassino.text import Language, Message, Words

PLAYER, COMPUTER = SEATS = (0, 1)
NAMES = (YOU, computer_names([COMPUTER])[COMPUTER])
LAID_OUT = Message("The cards are laid out.")
NOTHING_HIDDEN = Message("Computer must hold the cards you haven’t seen.")


def one_round(rule_set: str) -> Rules:
    return Rules.named(rule_set, target=None)


CLASSIC_ROUND = one_round("classic")


@dataclass(frozen=True)
class SetPosition:
    """Some cards, and the moves that are made with them before the player is shown the table.

    The dealing may be a whole round's, which can be played to its count, or a single deal of small hands.
    """

    dealing: Dealing
    leader: int = PLAYER
    history: tuple[Move, ...] = ()
    rules: Rules = CLASSIC_ROUND
    caption: Message = LAID_OUT

    @classmethod
    def reached_in(cls, played: Round, caption: Message) -> "SetPosition":
        return cls(played.dealing, 1 - played.dealer, tuple(played.moves), played.rules, caption)


class Playout:
    """A set position and the moves made from it."""

    def __init__(self, start: SetPosition, names: Sequence[Words] = NAMES) -> None:
        self._start = start
        self._names = names
        self.round = Round(start.rules, 1 - start.leader, start.dealing)
        for move in start.history:
            self.round.play(move)

    def shown(
        self, name: str, language: Language, *, paused: bool = False, face_up: bool = False
    ) -> TableView:
        viewer, open_hands = Viewer(PLAYER, self._names, language), [COMPUTER] if face_up else []
        return table_view(name, self.round, viewer, self.events(language), face_up=open_hands, paused=paused)

    def events(self, language: Language) -> list[Event]:
        """They begin with the cards being laid out."""
        shown = Playout(self._start).round
        view = shown.view(PLAYER)
        laying_out: DealEvent = {
            "type": "deal",
            "step": 0,
            "round": 1,
            "text": language.say(self._start.caption),
            "hand": codes(view.hand),
            "table": codes(view.table),
            "cards": [len(shown.view(seat).hand) for seat in SEATS],
            "dealer": view.dealer,
            "deals_left": view.deals_left,
            "call": None,
            "stock": None,
            "builds": list(map(build_data, view.builds)),
        }
        since = self.round.moves[len(shown.moves) :]
        told = [laying_out, *Teller(shown, 1, Viewer(PLAYER, self._names, language)).carry_on(since)]
        for step, event in enumerate(told):
            event["step"] = step
        return told
