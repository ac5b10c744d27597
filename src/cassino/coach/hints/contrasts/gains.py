"""The better move wins something at once."""

from collections.abc import Sequence
from dataclasses import dataclass

from cassino.coach.hints.contrasts.contrast import Contrast, Names
from cassino.coach.hints.phrases import both, haul, prize_name
from cassino.game.cards import CARD_BY_CODE
from cassino.game.notation import read_move
from cassino.game.position import Position, build_of
from cassino.text import Message, Plural, listed


@dataclass(frozen=True)
class MissesSweep(Contrast):
    def compared(self, position: Position, names: Names) -> Message:
        sweep = position.rules.family.sweep_name
        # Translators: {sweep} is the game's word for one, like "sweep" or "scopa".
        return Message("{better} sweeps the table; {played} passes up the {sweep}", sweep=sweep, **names)


@dataclass(frozen=True)
class WinsNow(Contrast):
    """The better move wins these scoring cards at once. The played one leaves them in hand, or lying."""

    cards: Sequence[str]

    def compared(self, position: Position, names: Names) -> Message:
        cards, count = (
            listed(prize_name(position, CARD_BY_CODE[code]) for code in self.cards),
            len(self.cards),
        )
        if CARD_BY_CODE[self.cards[0]] in position.after(read_move(self.played)).hand:
            return Message(
                "{better} gets your {cards} safely into your pile; after {played} it still needs a take",
                cards=cards,
                **names,
            )
        points = sum(position.rules.points(CARD_BY_CODE[code]) for code in self.cards)
        return Plural(
            "{better} wins {cards}, worth {points}; {played} leaves it on the table",
            "{better} wins {cards}, worth {points}; {played} leaves them on the table",
            count,
            cards=cards,
            points=Plural("{count} point", "{count} points", points),
            **names,
        )


@dataclass(frozen=True)
class TakesMore(Contrast):
    """How many cards each move wins at once, of those that count toward a majority."""

    majority: str
    more: int
    fewer: int

    def compared(self, position: Position, names: Names) -> Message:
        race = position.rules.races[self.majority]
        gain = Message(
            "{better} wins {cards} in the race for {prize}",
            cards=race.tally.counted(self.more),
            prize=race.prize,
            **names,
        )
        if self.fewer:
            return both(gain, Message("{played} wins only {number}", number=self.fewer, **names))
        return both(gain, Message("{played} wins none", **names))


@dataclass(frozen=True)
class SparesBuild(Contrast):
    """The better move takes or raises a build of another side's, which the played one leaves."""

    total: int

    def compared(self, position: Position, names: Names) -> Message:
        build = build_of(position, self.total)
        assert build
        return Message(
            "{better} robs them of their build; {played} leaves them {cards}",
            cards=haul(position, [str(card) for card in build.cards]),
            **names,
        )
