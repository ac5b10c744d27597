"""The played move leaves more to the other side."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from cassino.coach.hints.contrasts.contrast import Contrast, Names
from cassino.coach.hints.phrases import any_of, both, haul, labels, only, with_stake
from cassino.game.cards import CARD_BY_CODE, Card
from cassino.game.notation import read_move
from cassino.game.position import Position, build_of, cards_moved
from cassino.text import Message, Plural, Words, either

Instead = Literal["takes it", "no build", "safer"]


@dataclass(frozen=True)
class LeavesSweep(Contrast):
    takers: Sequence[str]
    known: bool
    otherwise: int
    """How many unseen cards could sweep after the better move: fewer."""

    def compared(self, position: Position, names: Names) -> Message:
        left = position.after(read_move(self.played))
        takers = any_of(position, self.takers, known=self.known, counted=bool(self.otherwise))
        if len(left.table) == 1 and not left.builds:
            harm = Message(
                "{played} leaves {card} alone, and {takers} sweeps",
                card=left.table[0].label,
                takers=takers,
                **names,
            )
        else:
            harm = Message("{played} leaves a table that {takers} sweeps", takers=takers, **names)
        if not self.otherwise:
            # Translators: {sweep} is the game's word for one, like "sweep" or "mökki".
            return both(
                harm, Message("{better} leaves no {sweep}", sweep=left.rules.family.sweep_name, **names)
            )
        return both(harm, Message("after {better} {few} can", few=only(self.otherwise), **names))


@dataclass(frozen=True)
class Exposes(Contrast):
    card: str
    takers: Sequence[str]
    known: bool
    otherwise: int
    """How many unseen cards could take it after the better move: fewer."""

    def _prize(self, position: Position, card: Card) -> Words:
        return card.label

    def compared(self, position: Position, names: Names) -> Message:
        card = CARD_BY_CODE[self.card]
        harm = Message(
            "{played} lets {takers} take {card}",
            card=self._prize(position, card),
            takers=any_of(position, self.takers, known=self.known, counted=bool(self.otherwise)),
            **names,
        )
        better = read_move(self.better)
        if card in position.after(better).hand:
            return both(harm, Message("{better} keeps {card} safe in your hand", card=card.label, **names))
        if better.kind == "take" and card in cards_moved(position, better):
            return both(harm, Message("{better} wins it for you now", **names))
        if not self.otherwise:
            return both(harm, Message("{better} leaves it out of reach", **names))
        return both(harm, Message("after {better} {few} can", few=only(self.otherwise), **names))


@dataclass(frozen=True)
class Feeds(Contrast):
    """After the played move the `takers`, all of one rank, can lift `cards`; after the better, only `fewer`.

    Over all the unseen cards, too, the played move leaves more to take.
    """

    takers: Sequence[str]
    known: bool
    cards: Sequence[str]
    fewer: int

    def compared(self, position: Position, names: Names) -> Message:
        harm = Message(
            "{played} lets {takers} take {cards}",
            takers=any_of(position, self.takers, known=self.known),
            cards=haul(position, self.cards),
            **names,
        )
        harm = with_stake(position, harm, (CARD_BY_CODE[code] for code in self.cards))
        if not self.fewer:
            return both(harm, Message("after {better} that card takes nothing", **names))
        fewer = Plural("{count} card", "{count} cards", self.fewer)
        return both(harm, Message("after {better} that card takes just {cards}", cards=fewer, **names))


@dataclass(frozen=True)
class RisksBuild(Contrast):
    """The played move leaves a build of the seat's own to `takers`, or with none, open to a raise."""

    total: int
    takers: Sequence[str]
    known: bool
    instead: Instead
    """What the better move does. A safer build is one that fewer unseen cards can take or raise."""

    def compared(self, position: Position, names: Names) -> Message:
        build = build_of(position.after(read_move(self.played)), self.total)
        assert build
        cards = haul(position, [str(card) for card in build.cards])
        if not self.takers:
            harm = Message("{played} leaves {cards} in a build that they can raise", cards=cards, **names)
        elif self.known:
            takers = any_of(position, self.takers, known=self.known)
            harm = Message("{played} lets {takers} take your build", takers=takers, **names)
        else:
            harm = Plural(
                "{played} lets {takers} take your build, and {count} is still unseen",
                "{played} lets {takers} take your build, and {count} are still unseen",
                len(self.takers),
                takers=any_of(position, self.takers, known=self.known),
                **names,
            )
        instead = {
            "takes it": Message("{better} wins its cards now", **names),
            "no build": Message("{better} puts no build at risk", **names),
            "safer": Message("{better} is harder to steal", **names),
        }
        return both(harm, instead[self.instead])


@dataclass(frozen=True)
class Shields(Contrast):
    """The played move leaves `cards` loose, and each of the `takers` can take one. The better builds them."""

    cards: Sequence[str]
    takers: Sequence[str]
    known: bool
    kept: str
    """The seat's card for that build."""
    fewer: int
    """How many unseen cards could take the build."""

    def compared(self, position: Position, names: Names) -> Message:
        return Plural(
            "{played} lets {takers} take {cards}; {better} ties it up for your {card}, where {few} can",
            "{played} lets {takers} take {cards}; {better} ties them up for your {card}, where {few} can",
            len(self.cards),
            takers=any_of(position, self.takers, known=self.known, counted=bool(self.fewer)),
            cards=either(CARD_BY_CODE[code].label for code in self.cards),
            card=labels([self.kept]),
            few=only(self.fewer),
            **names,
        )


@dataclass(frozen=True)
class EasyPrey(Contrast):
    """Between two trails: the `takers` can take the played card, and `fewer` unseen cards the better one."""

    takers: Sequence[str]
    known: bool
    fewer: int

    def compared(self, position: Position, names: Names) -> Message:
        return Message(
            "{played} lets {takers} take it; {few} can take {card}",
            takers=any_of(position, self.takers, known=self.known, counted=bool(self.fewer)),
            few=only(self.fewer),
            card=read_move(self.better).card.label,
            **names,
        )


@dataclass(frozen=True)
class WrongOrder(Contrast):
    """Between two takes. Each of the `takers` can take one of the better's `cards`, which the played leaves.

    The played take is still there after the better, and `fewer` unseen cards can take any of it.
    """

    cards: Sequence[str]
    takers: Sequence[str]
    known: bool
    fewer: int

    def compared(self, position: Position, names: Names) -> Message:
        return Message(
            "{played} lets {takers} take {cards}; {better} should come first, as {few} can take what your "
            "{card} is after",
            takers=any_of(position, self.takers, known=self.known, counted=bool(self.fewer)),
            cards=either(CARD_BY_CODE[code].label for code in self.cards),
            few=only(self.fewer),
            card=read_move(self.played).card.label,
            **names,
        )
