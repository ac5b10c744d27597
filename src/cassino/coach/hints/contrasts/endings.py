"""How the two moves turn out: by the odds, or in a perfect line."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from cassino.coach.hints.contrasts.contrast import Contrast, Names
from cassino.coach.hints.phrases import both, haul, how_often, labels, prize_name
from cassino.coach.hints.sources import last_take_points
from cassino.game.cards import CARD_BY_CODE
from cassino.game.position import Position
from cassino.text import Message, Plural, Words, listed

Subject = Literal["card", "last take", "own sweep", "their sweep"]


@dataclass(frozen=True)
class Odds(Contrast):
    """In how many tenths of the likely deals something happens in the play-outs of each move."""

    subject: Subject
    card: str | None
    if_played: int
    if_better: int

    def compared(self, position: Position, names: Names) -> Message:
        often, seldom = map(how_often, sorted((self.if_played, self.if_better), reverse=True))
        odds: Names = {"often": often, "seldom": seldom, "a_sweep": position.rules.family.a_sweep, **names}
        if self.subject == "their sweep":
            # Translators: {a_sweep} is like "a sweep" or "a scopa", and {often} like "about 3 times in 10".
            return Message(
                "{played} leads to {a_sweep} against you {often}; {better} does so {seldom}", **odds
            )
        if self.subject == "own sweep":
            # Translators: {a_sweep} is like "a sweep" or "a scopa", and {often} like "about 3 times in 10".
            return Message("{better} leads to {a_sweep} for you {often}; {played} does so {seldom}", **odds)
        prize = (
            prize_name(position, CARD_BY_CODE[self.card])
            if self.card
            else Message("the last take and all that is left")
        )
        return Message(
            "{better} goes on to win {prize} {often}; {played} does so {seldom}", prize=prize, **odds
        )


@dataclass(frozen=True)
class LastTake(Contrast):
    """In a perfect line the seat wins the `leftovers` after the better move, and not after the played."""

    leftovers: Sequence[str]
    taker: str | None
    """The seat's card that takes last, and what it takes; none if nobody takes after the better move."""
    cards: Sequence[str]
    theirs: str | None
    """The same card of theirs after the played move."""

    def _rest(self, position: Position) -> Words:
        cards = [haul(position, self.leftovers)] if self.leftovers else []
        points = last_take_points(position.rules) if self.taker else 0
        return listed([Plural("{count} point", "{count} points", points), *cards] if points else cards)

    def compared(self, position: Position, names: Names) -> Message:
        rest = self._rest(position)
        if self.taker:
            gain = Message(
                "after {better} your {card} takes {cards} and, as the last take, wins {rest} too",
                card=labels([self.taker]),
                cards=haul(position, self.cards),
                rest=rest,
                **names,
            )
        else:
            gain = Message(
                "after {better} they never take again, so you win {rest} left on the table",
                rest=rest,
                **names,
            )
        if not self.theirs:
            return both(gain, Message("after {played} the last take stays theirs", **names))
        return both(
            gain, Message("after {played} their {card} takes last", card=labels([self.theirs]), **names)
        )


@dataclass(frozen=True)
class LaterTake(Contrast):
    """A take in a perfect line: the seat's after the better move if `ours`, or theirs after the played."""

    ours: bool
    taker: str
    cards: Sequence[str]

    def _event(self, position: Position, names: Names) -> Message:
        take: Names = {"card": labels([self.taker]), "cards": haul(position, self.cards), **names}
        if self.ours:
            return Message("with best play, {better} lets your {card} take {cards}", **take)
        return Message("with best play, {played} lets their {card} take {cards}", **take)


@dataclass(frozen=True)
class LaterSweep(LaterTake):
    """That side has fewer sweeps in the other line."""

    def compared(self, position: Position, names: Names) -> Message:
        told: Names = {
            "take": self._event(position, names),
            "a_sweep": position.rules.family.a_sweep,
            **names,
        }
        if self.ours:
            # Translators: {take} is a clause, and {a_sweep} is like "a sweep" or "a scopa".
            return Message("{take} for {a_sweep}; {played} misses it", **told)
        # Translators: {take} is a clause, and {a_sweep} is like "a sweep" or "a scopa".
        return Message("{take} for {a_sweep}; {better} avoids it", **told)


@dataclass(frozen=True)
class LaterPrize(LaterTake):
    prizes: Sequence[str]
    """The scoring cards of that take which go to the other side in the other line."""

    def compared(self, position: Position, names: Names) -> Message:
        prizes = labels(self.prizes)
        if self.ours:
            instead = Message("after {played} they win {prizes}", prizes=prizes, **names)
        else:
            instead = Message("after {better} you win {prizes}", prizes=prizes, **names)
        return both(self._event(position, names), instead)


@dataclass(frozen=True)
class LaterRace(LaterTake):
    """The take tips a majority, in which the seat ends with `more` after the better move, not `fewer`."""

    majority: str
    more: int
    fewer: int

    def compared(self, position: Position, names: Names) -> Message:
        race = position.rules.races[self.majority]
        if 2 * self.more > (race.tally.among or 0).bit_count():
            gain = Message("you win {prize}, with {number}", prize=race.prize, number=self.more)
        else:
            gain = Message("you end with {cards}", cards=race.tally.counted(self.more))
        told: Names = {"take": self._event(position, names), "gain": gain, **names}
        if self.ours:
            return Message(
                "{take}, and {gain}; after {played} you end with only {fewer}", fewer=self.fewer, **told
            )
        fewer = race.tally.counted(self.fewer)
        return Message("{take}, and you end with only {fewer}; after {better} {gain}", fewer=fewer, **told)
