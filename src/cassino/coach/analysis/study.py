"""A sketch, arranged and played on."""

from collections.abc import Iterable
from dataclasses import replace

from cassino.coach.analysis.address import address_of, sketch_of
from cassino.coach.analysis.arranging import arrange
from cassino.coach.analysis.sketch import Sketch
from cassino.coach.set_position import COMPUTER, PLAYER, Playout
from cassino.display.rivals import RIVALS
from cassino.display.table import TableView
from cassino.display.viewer import YOU
from cassino.game.cards import Cards, codes
from cassino.game.errors import IllegalMoveError
from cassino.game.moves import Move
from cassino.game.rules import Rules
from cassino.game.view import View
from cassino.text import Language, Message


def marking_every_card(view: TableView, rules: Rules, language: Language) -> TableView:
    """For a table on which any card may be laid."""
    view["points"] = {str(card): points for card, points in rules.scoring_cards.items()}
    view["nicknames"] = {str(card): language.say(name) for card, name in rules.family.nicknames.items()}
    return view


class Study:
    """The cards that the sketch leaves out are dealt at random, and stay as hidden as in a match."""

    def __init__(self, sketch: Sketch, moves: Iterable[Move] = ()) -> None:
        self.sketch = sketch
        arrangement = arrange(sketch)
        self.assumptions = arrangement.assumptions
        self._playout = Playout(arrangement.start, (YOU, RIVALS["hard"].name))
        self.round = self._playout.round
        self.last_turn: tuple[View, Move] | None = None
        """The player's."""
        for move in moves:
            self.play(move)

    def play(self, move: Move) -> None:
        view = self.round.view(PLAYER)
        try:
            self.round.play(move)
        except IllegalMoveError as error:
            refusal = (
                Message('"{move}" can\'t be played here. {why}', move=move, why=error.message)
                if view.turn != COMPUTER
                else Message('The computer can\'t play "{move}" here.', move=move)
            )
            raise IllegalMoveError(refusal) from error
        if view.turn == PLAYER:
            self.last_turn = view, move

    def shown(self, language: Language) -> TableView:
        view = self._playout.shown("analysis", language)
        if face_up := self._face_up():
            view["players"][COMPUTER]["hand"] = codes(face_up)
        return marking_every_card(view, self.sketch.rules, language)

    def address(self) -> str:
        """Of the position as it now stands; or as it began, if nothing or all has been played."""
        if not self.round.moves or self.round.over:
            return address_of(self.sketch)
        return address_of(replace(sketch_of(self.round, PLAYER), their_hand=self._face_up()))

    def _face_up(self) -> Cards:
        return tuple(card for card in self.round.view(COMPUTER).hand if card in self.sketch.their_hand)
