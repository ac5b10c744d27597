"""Claims that compare two moves, each in favour of the better. They are stored as other claims are.

What a card "can take" is on the table as the move leaves it. `takers` are unseen cards, and `known` says that
the other hand must hold them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from cassino.coach.hints.claims import Claim, move_name
from cassino.coach.hints.phrases import any_of, any_rank, both, haul, how_often, labels, only, short_name
from cassino.game.card_names import a_card_of
from cassino.game.cards import CARD_BY_CODE, Card, codes
from cassino.game.legality import why_illegal
from cassino.game.notation import read_move
from cassino.game.position import Position, build_of, cards_moved
from cassino.text import InContext, Message, Plural, Words, either

Names = dict[str, Words]
Instead = Literal["takes it", "no build", "safer"]
Subject = Literal["card", "last take", "own sweep", "their sweep"]


@dataclass(frozen=True)
class Contrast(Claim):
    played: str
    better: str

    def words(self, position: Position) -> Message:
        return self.compared(position, self._names(position))

    def advice(self, position: Position) -> Message:
        return self.compared(position, self._names(position) | {"better": Message("this move")})

    def compared(self, position: Position, names: Names) -> Message:
        raise NotImplementedError

    def _names(self, position: Position) -> Names:
        moves = read_move(self.played), read_move(self.better)
        played, better = (short_name(position, move) for move in moves)
        if played == better or moves[0].total == moves[1].total > 0:
            return {"played": move_name(position, self.played), "better": move_name(position, self.better)}
        return {"played": played, "better": better}


@dataclass(frozen=True)
class SpreadThin(Contrast):
    def compared(self, position: Position, names: Names) -> Message:
        return Message(
            "no one thing makes {better} better than {played}: the difference is spread thin", **names
        )


@dataclass(frozen=True)
class MissesSweep(Contrast):
    def compared(self, position: Position, names: Names) -> Message:
        return Message("{better} sweeps the table; {played} passes up the sweep", **names)


@dataclass(frozen=True)
class LeavesSweep(Contrast):
    takers: Sequence[str]
    known: bool
    otherwise: int
    """How many unseen cards could sweep after the better move: fewer."""

    def compared(self, position: Position, names: Names) -> Message:
        left = position.after(read_move(self.played))
        takers = any_of(self.takers, known=self.known, counted=bool(self.otherwise))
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
            return both(harm, Message("{better} leaves no sweep", **names))
        return both(harm, Message("after {better} {few} can", few=only(self.otherwise), **names))


@dataclass(frozen=True)
class WinsNow(Contrast):
    """The better move wins these scoring cards at once. The played one leaves them in hand, or lying."""

    cards: Sequence[str]

    def compared(self, position: Position, names: Names) -> Message:
        cards, count = labels(self.cards), len(self.cards)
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
class Exposes(Contrast):
    card: str
    takers: Sequence[str]
    known: bool
    otherwise: int
    """How many unseen cards could take it after the better move: fewer."""

    def compared(self, position: Position, names: Names) -> Message:
        card = CARD_BY_CODE[self.card]
        harm = Message(
            "{played} lets {takers} take {card}",
            card=card.label,
            takers=any_of(self.takers, known=self.known, counted=bool(self.otherwise)),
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
            takers=any_of(self.takers, known=self.known),
            cards=haul(position, self.cards),
            **names,
        )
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
            takers = any_of(self.takers, known=self.known)
            harm = Message("{played} lets {takers} take your build", takers=takers, **names)
        else:
            harm = Plural(
                "{played} lets {takers} take your build, and {count} is still unseen",
                "{played} lets {takers} take your build, and {count} are still unseen",
                len(self.takers),
                takers=any_of(self.takers, known=self.known),
                **names,
            )
        instead = {
            "takes it": Message("{better} wins its cards now", **names),
            "no build": Message("{better} puts no build at risk", **names),
            "safer": Message("{better} is harder to steal", **names),
        }
        return both(harm, instead[self.instead])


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


@dataclass(frozen=True)
class Prepares(Contrast):
    """If the table stays, the better move lets the seat go on with `plan`: a take, or a build and its take.

    That lifts `cards`. The played move wins less at once, and leaves no such plan.
    """

    plan: Sequence[str]
    cards: Sequence[str]

    def compared(self, position: Position, names: Names) -> Message:
        first, take = read_move(self.plan[0]), read_move(self.plan[-1])
        what: Names = {"card": take.card.label, "cards": haul(position, self.cards), **names}
        if first != take:
            gain = Message(
                "after {better} you can build {total} and win {cards} with {card}", total=first.total, **what
            )
        elif take.builds == (read_move(self.better).total,) and not take.loose:
            gain = Message("{better} gathers {cards} for your {card}", **what)
        else:
            gain = Message("after {better} your {card} can take {cards} next turn", **what)
        return both(gain, self._instead(position, take.card, names))

    def _instead(self, position: Position, taker: Card, names: Names) -> Message:
        played = read_move(self.played)
        won = cards_moved(position, played) if played.kind == "take" else ()
        if played.card == taker and won:
            lifted = haul(position, codes(sorted(won[1:])))
            return Message("{played} spends it on just {cards}", cards=lifted, **names)
        if played.card == taker:
            return Message("{played} throws that card away", **names)
        if set(self.cards) <= set(map(str, won)):
            return Message("{played} wins those, but not your {card} as well", card=taker.label, **names)
        later = position.after(played)
        for move in map(read_move, [self.better, *self.plan]):
            if why_illegal(later, move):
                return Message("{played} breaks up that plan", **names)
            later = later.after(move)
        return Message("{played} gives them an extra turn to spoil it", **names)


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
            takers=any_of(self.takers, known=self.known, counted=bool(self.fewer)),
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
            takers=any_of(self.takers, known=self.known, counted=bool(self.fewer)),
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
            takers=any_of(self.takers, known=self.known, counted=bool(self.fewer)),
            cards=either(CARD_BY_CODE[code].label for code in self.cards),
            few=only(self.fewer),
            card=read_move(self.played).card.label,
            **names,
        )


@dataclass(frozen=True)
class CanWait(Contrast):
    """The played take is still there after the better move, and any of the `extras`, if trailed, joins it."""

    extras: Sequence[str]

    def compared(self, position: Position, names: Names) -> Message:
        played = read_move(self.played)
        return Message(
            "{played} can wait: after {better} it can still take {cards} next turn, plus {extras} they trail",
            cards=haul(position, codes(sorted(cards_moved(position, played)[1:]))),
            extras=any_rank(self.extras),
            **names,
        )


@dataclass(frozen=True)
class Catches(Contrast):
    """Each move keeps the other's card. The played card could take any of `catches`, were one trailed."""

    catches: Sequence[str]
    fewer: int
    """The number of such unseen cards for the better move's card."""

    def compared(self, position: Position, names: Names) -> Message:
        return Message(
            "{better} keeps {card} to take {catches} they trail: {many}, against {few} for {other}",
            card=read_move(self.played).card.label,
            catches=any_rank(self.catches),
            many=Plural("{count} unseen card", "{count} unseen cards", len(self.catches)),
            few=self.fewer or InContext("of cards", "none"),
            other=read_move(self.better).card.label,
            **names,
        )


@dataclass(frozen=True)
class SavesFor(Contrast):
    """The better move keeps the played card, which then takes `prize` in these tenths of likely deals."""

    prize: str
    tenths: int
    partner: int
    """The value that makes the prize up to that card's, or 0 if it needs none."""

    def compared(self, position: Position, names: Names) -> Message:
        kept: Names = {
            "card": read_move(self.played).card.label,
            "prize": labels([self.prize]),
            "often": how_often(self.tenths),
            **names,
        }
        if self.partner:
            gain = Message(
                "{better} keeps {card} for {prize} plus {a_card}, and it wins {prize} {often}",
                a_card=a_card_of(self.partner),
                **kept,
            )
        else:
            gain = Message("{better} keeps {card} for {prize}, which it wins {often}", **kept)
        return both(gain, Message("{played} spends it too soon", **names))


@dataclass(frozen=True)
class Holds(Contrast):
    """Between two trails: in how many tenths of the likely deals the card that each keeps goes on to take."""

    tenths: int
    otherwise: int

    def compared(self, position: Position, names: Names) -> Message:
        return Message(
            "{better} keeps {card}, which goes on to take something {often}; your {other} does so {seldom}",
            card=read_move(self.played).card.label,
            other=read_move(self.better).card.label,
            often=how_often(self.tenths),
            seldom=how_often(self.otherwise),
            **names,
        )


@dataclass(frozen=True)
class Odds(Contrast):
    """In how many tenths of the likely deals something happens in the play-outs of each move."""

    subject: Subject
    card: str | None
    if_played: int
    if_better: int

    def compared(self, position: Position, names: Names) -> Message:
        often, seldom = map(how_often, sorted((self.if_played, self.if_better), reverse=True))
        odds: Names = {"often": often, "seldom": seldom, **names}
        if self.subject == "their sweep":
            return Message("{played} leads to a sweep against you {often}; {better} does so {seldom}", **odds)
        if self.subject == "own sweep":
            return Message("{better} leads to a sweep for you {often}; {played} does so {seldom}", **odds)
        prize = labels([self.card]) if self.card else Message("the last take and all that is left")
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

    def compared(self, position: Position, names: Names) -> Message:
        rest = haul(position, self.leftovers)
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
        take = self._event(position, names)
        if self.ours:
            return Message("{take} for a sweep; {played} misses it", take=take, **names)
        return Message("{take} for a sweep; {better} avoids it", take=take, **names)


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
        counted, take = position.rules.races[self.majority].tally.counted, self._event(position, names)
        if self.ours:
            return Message(
                "{take}, and you end with {more}; after {played} you end with only {fewer}",
                take=take,
                more=counted(self.more),
                fewer=self.fewer,
                **names,
            )
        return Message(
            "{take}, and you end with only {fewer}; after {better} you end with {more}",
            take=take,
            fewer=counted(self.fewer),
            more=self.more,
            **names,
        )


@dataclass(frozen=True)
class Decides(Claim):
    """With perfect play, the two moves that were just compared end the match differently."""

    def words(self, position: Position) -> Message:
        return Message("the match turns on this choice")
