"""A game between two with real cards, entered step by step as a record that stops early."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import Literal, NamedTuple

from cassino.coach.analysis.study import marking_every_card
from cassino.coach.set_position import COMPUTER, PLAYER, SEATS
from cassino.display.choices import choices
from cassino.display.events import events
from cassino.display.table import TableView, table_view
from cassino.display.viewer import YOU, Viewer
from cassino.game.cards import Card, codes
from cassino.game.errors import CassinoError, RecordError
from cassino.game.moves import Move
from cassino.game.notation import read_cards, read_move
from cassino.game.position import Position
from cassino.game.record import head_lines, player_tag, read_record
from cassino.game.record.unplayed import unwritten
from cassino.game.rules import Rules
from cassino.game.suggest import best_take
from cassino.text import InThirdPerson, Language, Message

Wanted = Literal["table", "hand", "your move", "their move", "nothing"]


class Step(NamedTuple):
    wanted: Wanted
    cards: int = 1
    label: str = ""
    """What goes before it in the record."""


def _steps(rules: Rules, dealer: int) -> Iterator[Step]:
    for number in count(1):
        heading = f"\nRound {number}\n" if number > 1 else ""
        if rules.opening:
            yield Step("table", rules.opening, f"{heading}Table: ")
            heading = ""
        for size in rules.deal_sizes:
            yield Step("hand", size, f"{heading}Hand {PLAYER + 1}: ")
            heading = ""
            for turn in range(size * len(SEATS)):
                yield Step("your move" if (dealer + number + turn) % len(SEATS) == PLAYER else "their move")


class Entry:
    """Each of `entered` is an opening table, one of the player's hands or a move, as they came."""

    def __init__(self, rules: Rules, dealer: int, entered: Sequence[str], names: Sequence[str] = ()) -> None:
        steps = _steps(rules, dealer)
        lines = [
            *head_lines(rules, {player_tag(seat): name for seat, name in enumerate(names) if name}),
            f"Dealer: {dealer + 1}",
        ]
        step = Step("nothing")
        for text, step in zip(entered, steps, strict=False):
            lines.append(
                step.label + " ".join(codes(read_cards(text))) if step.label else str(read_move(text))
            )
        self.record = "\n".join(lines) + "\n"
        try:
            self.match = read_record(self.record, may_stop=True).match
        except RecordError as error:
            # Each earlier step was accepted as it came, so the fault is in the last.
            raise CassinoError(
                InThirdPerson(error.cause) if step.wanted == "their move" else error.cause
            ) from error
        self.next = Step("nothing", 0) if self.match.over else next(steps)
        self._names = YOU, "".join(names[1:]) or Message("Opponent")
        self._round = self.match.rounds[-1]
        self.unnamed = unwritten(self._round)

    @property
    def has_own_move(self) -> bool:
        return self.match.ply > (self.match.rounds[0].dealer == PLAYER)

    def position(self, card: Card) -> Position:
        """That of the seat to move. The other is supposed to hold this card, and any to build for."""
        position = self._round.position()
        if self.next.wanted == "your move" and card in position.hand:
            return position
        if self.next.wanted != "their move" or card not in self.unnamed:
            raise CassinoError(Message("The {card} can't be played now.", card=card.label))
        others = {other.rank: other for other in self.unnamed if other != card}.values()
        return replace(position, hand=(card, *(others if self._round.hand_size(COMPUTER) > 1 else ())))

    def of_the_mover(self, language: Language) -> Language:
        return replace(language, third_person=self.next.wanted == "their move")

    def likely_move(self, card: Card) -> Move:
        return best_take(self.position(card), card) or Move(card, "trail")

    def shown(self, language: Language, card: Card | None = None) -> TableView:
        """With a `card` of theirs, that takes the place of the player's hand, to be played for them."""
        viewer = Viewer(PLAYER, self._names, language)
        view = table_view("entry", self._round, viewer, events(self.match, viewer))
        if card is not None:
            view["hand"], view["turn"] = [str(card)], PLAYER
            view["players"][COMPUTER]["cards"] -= 1
            view["choices"] = {
                str(card): choices(self.position(card), self.of_the_mover(language))[str(card)]
            }
        return marking_every_card(view, self.match.rules, language)
