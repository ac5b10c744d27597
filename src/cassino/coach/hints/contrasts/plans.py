"""The better move makes a later take possible, or keeps the card for one."""

from collections.abc import Sequence
from dataclasses import dataclass

from cassino.coach.hints.contrasts.contrast import Contrast, Names
from cassino.coach.hints.phrases import any_rank, both, haul, how_often, labels, only, with_stake
from cassino.game.card_names import a_card_of
from cassino.game.cards import CARD_BY_CODE, Card, Cards, codes
from cassino.game.legality import why_illegal
from cassino.game.notation import read_move
from cassino.game.position import Position, cards_moved
from cassino.text import InContext, Message, Plural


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
        played = read_move(self.played)
        won = cards_moved(position, played) if played.kind == "take" else ()
        gained = [take.card, *(CARD_BY_CODE[code] for code in self.cards)]
        at_stake = sum(map(position.rules.points, gained))
        if at_stake > sum(map(position.rules.points, won)):
            gain = Plural(
                "{take}, a take with {count} point in it",
                "{take}, a take with {count} points in it",
                at_stake,
                take=gain,
            )
        else:
            gain = with_stake(position, gain, (card for card in gained if card not in won))
        return both(gain, self._instead(position, take.card, won, names))

    def _instead(self, position: Position, taker: Card, won: Cards, names: Names) -> Message:
        played = read_move(self.played)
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
class CanWait(Contrast):
    """The played take is still there after the better move, and any of the `extras`, if trailed, joins it."""

    extras: Sequence[str]

    def compared(self, position: Position, names: Names) -> Message:
        played = read_move(self.played)
        return Message(
            "{played} can wait: after {better} it can still take {cards} next turn, plus {extras} they trail",
            cards=haul(position, codes(sorted(cards_moved(position, played)[1:]))),
            extras=any_rank(position, self.extras),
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
            catches=any_rank(position, self.catches),
            many=Plural("{count} unseen card", "{count} unseen cards", len(self.catches)),
            few=self.fewer or InContext("of cards", "none"),
            other=read_move(self.better).card.label,
            **names,
        )


@dataclass(frozen=True)
class SafeToTrail(Contrast):
    """As `Catches`, where the better move trails a scoring card: a learner would think that the worse."""

    catches: Sequence[str]
    takers: int
    """How many unseen cards could take the scoring card."""

    def compared(self, position: Position, names: Names) -> Message:
        return Message(
            "{better} risks little, as {few} can take {prize}, and it keeps {card} to take {catches} "
            "they trail",
            few=only(self.takers),
            prize=read_move(self.better).card.label,
            card=read_move(self.played).card.label,
            catches=any_rank(position, self.catches),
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
