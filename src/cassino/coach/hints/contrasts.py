"""Claims that compare two moves, each in favour of the better. They are stored as other claims are.

What a card "can take" is on the table as the move leaves it. `takers` are unseen cards, and `known` says that
the other hand must hold them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from cassino.coach.hints.claims import Claim, move_name
from cassino.game.card_names import build_name, rank_name
from cassino.game.cards import CARD_BY_CODE, Card
from cassino.game.effect import describe
from cassino.game.legality import why_illegal
from cassino.game.moves import Move
from cassino.game.notation import read_move
from cassino.game.position import Position, build_of, cards_moved
from cassino.text import Message, Plural, Words, either, listed

_MOST_NAMED = 4
_MOST_RANKS = 3

Names = dict[str, Words]
Instead = Literal["takes it", "no build", "safer"]
Subject = Literal["card", "race", "last take", "own sweep", "their sweep"]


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
        played, better = (_short_name(position, read_move(move)) for move in (self.played, self.better))
        if played == better:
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
        left, takers = position.after(read_move(self.played)), _takers(self.takers, self.known)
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
            return _both(harm, Message("{better} leaves no sweep", **names))
        return _both(harm, _fewer_can(self.otherwise, len(self.takers), names))


@dataclass(frozen=True)
class WinsNow(Contrast):
    """The better move wins these scoring cards at once. The played one leaves them in hand, or lying."""

    cards: Sequence[str]

    def compared(self, position: Position, names: Names) -> Message:
        cards, count = _labels(self.cards), len(self.cards)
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
            return _both(gain, Message("{played} wins only {number}", number=self.fewer, **names))
        return _both(gain, Message("{played} wins none", **names))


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
            takers=_takers(self.takers, self.known),
            **names,
        )
        better = read_move(self.better)
        if card in position.after(better).hand:
            return _both(harm, Message("{better} keeps {card} safe in your hand", card=card.label, **names))
        if better.kind == "take" and card in cards_moved(position, better):
            return _both(harm, Message("{better} wins it for you now", **names))
        if not self.otherwise:
            return _both(harm, Message("{better} leaves it out of reach", **names))
        return _both(harm, _fewer_can(self.otherwise, len(self.takers), names))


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
            takers=_takers(self.takers, self.known),
            cards=_haul(position, self.cards),
            **names,
        )
        if not self.fewer:
            return _both(harm, Message("after {better} that card takes nothing", **names))
        fewer = Plural("{count} card", "{count} cards", self.fewer)
        return _both(harm, Message("after {better} that card takes just {cards}", cards=fewer, **names))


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
        cards = _haul(position, [str(card) for card in build.cards])
        if not self.takers:
            harm = Message("{played} leaves {cards} in a build that they can raise", cards=cards, **names)
        elif self.known:
            takers = _takers(self.takers, self.known)
            harm = Message("{played} lets {takers} take your build", takers=takers, **names)
        else:
            harm = Plural(
                "{played} lets {takers} take your build, and {count} is still unseen",
                "{played} lets {takers} take your build, and {count} are still unseen",
                len(self.takers),
                takers=_takers(self.takers, self.known),
                **names,
            )
        instead = {
            "takes it": Message("{better} wins its cards now", **names),
            "no build": Message("{better} puts no build at risk", **names),
            "safer": Message("{better} is harder to steal", **names),
        }
        return _both(harm, instead[self.instead])


@dataclass(frozen=True)
class SparesBuild(Contrast):
    """The better move takes or raises a build of another side's, which the played one leaves."""

    total: int

    def compared(self, position: Position, names: Names) -> Message:
        build = build_of(position, self.total)
        assert build
        return Message(
            "{better} robs them of their build; {played} leaves them {cards}",
            cards=_haul(position, [str(card) for card in build.cards]),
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
        what: Names = {"card": take.card.label, "cards": _haul(position, self.cards), **names}
        if first != take:
            gain = Message(
                "after {better} you can build {total} and win {cards} with {card}", total=first.total, **what
            )
        elif read_move(self.better).total in take.builds:
            gain = Message("{better} gathers {cards} for your {card}", **what)
        else:
            gain = Message("after {better} your {card} can take {cards} next turn", **what)
        return _both(gain, self._instead(position, take.card, names))

    def _instead(self, position: Position, taker: Card, names: Names) -> Message:
        played = read_move(self.played)
        won = cards_moved(position, played) if played.kind == "take" else ()
        if played.card == taker and won:
            lifted = len(won) - 1
            return Plural(
                "{played} spends it on {count} card", "{played} spends it on {count} cards", lifted, **names
            )
        if played.card == taker:
            return Message("{played} throws that card away", **names)
        if set(self.cards) <= set(map(str, won)):
            return Message("{played} wins them but leaves {card} in your hand", card=taker.label, **names)
        later = position.after(played)
        for move in map(read_move, [self.better, *self.plan]):
            if why_illegal(later, move):
                return Message("{played} breaks up that plan", **names)
            later = later.after(move)
        return Message("{played} gives them an extra turn to spoil it", **names)


@dataclass(frozen=True)
class Catches(Contrast):
    """Between two trails: how many unseen cards the card that each keeps could take, were one trailed."""

    more: int
    fewer: int

    def compared(self, position: Position, names: Names) -> Message:
        gain = Plural(
            "{better} keeps {card}, which can catch {count} unseen card if it is trailed",
            "{better} keeps {card}, which can catch {count} unseen cards if one is trailed",
            self.more,
            card=read_move(self.played).card.label,
            **names,
        )
        other: Names = {"card": read_move(self.better).card.label, **names}
        if self.fewer:
            return _both(
                gain, Message("{played} keeps {card}, good for only {number}", number=self.fewer, **other)
            )
        return _both(gain, Message("{played} keeps {card}, good for none", **other))


@dataclass(frozen=True)
class Holds(Contrast):
    """In how many tenths of the likely deals the played card goes on to take, if the better move keeps it.

    With a `prize`, to take that. Without, `otherwise` is the same for the card that the played move keeps.
    """

    tenths: int
    prize: str | None
    otherwise: int

    def compared(self, position: Position, names: Names) -> Message:
        kept: Names = {"card": read_move(self.played).card.label, "often": _often(self.tenths), **names}
        if self.prize:
            return Message(
                "{better} keeps {card}, which later wins {prize} {often}; {played} spends it too soon",
                prize=_labels([self.prize]),
                **kept,
            )
        return Message(
            "{better} keeps {card}, which later takes {often}; {played} keeps {other}, which does so "
            "{seldom}",
            other=read_move(self.better).card.label,
            seldom=_often(self.otherwise),
            **kept,
        )


@dataclass(frozen=True)
class OpensTable(Contrast):
    """How many unseen cards could take anything after each move."""

    more: int
    fewer: int
    known: bool

    def compared(self, position: Position, names: Names) -> Message:
        if self.known:
            harm = Message(
                "{played} gives {number} of their cards something to take", number=self.more, **names
            )
        else:
            harm = Plural(
                "{played} gives {count} unseen card something to take",
                "{played} gives {count} unseen cards something to take",
                self.more,
                **names,
            )
        if self.fewer:
            return _both(harm, Message("after {better} only {number} can take", number=self.fewer, **names))
        return _both(harm, Message("after {better} none can take", **names))


@dataclass(frozen=True)
class Odds(Contrast):
    """In how many tenths of the likely deals something happens in the play-outs of each move."""

    subject: Subject
    card: str | None
    if_played: int
    if_better: int

    def compared(self, position: Position, names: Names) -> Message:
        often, seldom = map(_often, sorted((self.if_played, self.if_better), reverse=True))
        odds: Names = {"often": often, "seldom": seldom, **names}
        if self.subject == "their sweep":
            return Message("{played} leads to a sweep against you {often}; {better} does so {seldom}", **odds)
        if self.subject == "own sweep":
            return Message("{better} leads to a sweep for you {often}; {played} does so {seldom}", **odds)
        prize = _labels([self.card]) if self.card else Message("the last take and all that is left")
        return Message(
            "{better} goes on to win {prize} {often}; {played} does so {seldom}", prize=prize, **odds
        )


@dataclass(frozen=True)
class BestPlay(Contrast):
    """What goes the seat's way in a perfect line after the better move, and not in one after the played."""

    subject: Subject
    cards: Sequence[str]
    majority: str | None = None

    def compared(self, position: Position, names: Names) -> Message:
        if self.subject == "their sweep":
            return Message("with best play, {played} ends in a sweep for them that {better} avoids", **names)
        if self.subject == "own sweep":
            return Message("with best play, {better} brings you a sweep that {played} misses", **names)
        if self.subject == "last take":
            return Message(
                "{better} gets you the last take, which wins {cards} left on the table; after {played} it "
                "is theirs",
                cards=_haul(position, self.cards),
                **names,
            )
        if self.majority:
            prize = position.rules.races[self.majority].prize
            return Message(
                "with best play, {better} does better than {played} in the race for {prize}",
                prize=prize,
                **names,
            )
        return Message(
            "with best play, {better} wins you {cards}, which {played} loses to them",
            cards=_labels(self.cards),
            **names,
        )


@dataclass(frozen=True)
class Decides(Claim):
    """With perfect play, the two moves that were just compared end the match differently."""

    def words(self, position: Position) -> Message:
        return Message("the match turns on this choice")


def _both(first: Message, second: Message) -> Message:
    return Message("{claim}; {contrast}", claim=first, contrast=second)


def _fewer_can(fewer: int, more: int, names: Names) -> Message:
    return Plural(
        "after {better} only {count} unseen card can, not {more}",
        "after {better} only {count} unseen cards can, not {more}",
        fewer,
        more=more,
        **names,
    )


def _often(tenths: int) -> Message:
    if tenths in (0, 10):
        return Message("almost always") if tenths else Message("almost never")
    return Plural("about {count} time in 10", "about {count} times in 10", tenths)


def _labels(codes: Sequence[str]) -> Words:
    return listed(CARD_BY_CODE[code].label for code in codes)


def _haul(position: Position, codes: Sequence[str]) -> Words:
    if len(codes) <= _MOST_NAMED:
        return _labels(codes)
    cards = Plural("{count} card", "{count} cards", len(codes))
    prizes = [code for code in codes if CARD_BY_CODE[code] in position.rules.prizes]
    return Message("{cards} (with {prizes})", cards=cards, prizes=_labels(prizes)) if prizes else cards


def _takers(codes: Sequence[str], known: bool) -> Message:
    cards: list[Card] = [CARD_BY_CODE[code] for code in codes]
    if known:
        return Message("their {cards}", cards=either(card.label for card in cards))
    if len(cards) == 1:
        return Message("the unseen {card}", card=cards[0].label)
    ranks = {card.rank: rank_name(card) for card in cards}
    if len(ranks) > _MOST_RANKS:
        return Message("any of {number} unseen cards", number=len(cards))
    return Message("any {ranks}", ranks=either(ranks.values()))


def _short_name(position: Position, move: Move) -> Message:
    effect = describe(position, move)
    if effect.left:
        build = build_name(effect.left.total, effect.left.multiple)
        if move.kind == "raise":
            return Message("raising to {build}", build=build)
        return Message("building {build}", build=build)
    if move.kind == "trail":
        return Message("trailing {card}", card=move.card.label)
    return Message("taking with {card}", card=move.card.label)
