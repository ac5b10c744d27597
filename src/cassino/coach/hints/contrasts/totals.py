"""Games in which a card takes one set and must: there the table's total decides who can sweep it."""

from collections.abc import Sequence
from dataclasses import dataclass

from cassino.coach.hints.contrasts.contrast import Contrast, Names
from cassino.coach.hints.phrases import any_of, both, how_often, only, total_on
from cassino.game.cards import CARD_BY_CODE
from cassino.game.notation import read_move
from cassino.game.position import Position
from cassino.text import Message, either


@dataclass(frozen=True)
class LeavesTotal(Contrast):
    """Each of the `takers` can sweep the table that the played move leaves."""

    takers: Sequence[str]
    known: bool
    otherwise: int
    """How many unseen cards could sweep after the better move: fewer."""

    def compared(self, position: Position, names: Names) -> Message:
        rules, left = position.rules, position.after(read_move(self.played))
        harm: Names = {
            "total": str(total_on(left)),
            "takers": any_of(position, self.takers, known=self.known, counted=True),
            "a_sweep": rules.family.a_sweep,
            **names,
        }
        if together := rules.taking.together:
            # Translators: {takers} is like "any 7 (2 unseen)", {together} is 15, and {a_sweep} "an escoba".
            danger = Message(
                "{played} leaves a total of {total}, so {takers} makes {together} for {a_sweep}",
                together=together,
                **harm,
            )
        else:
            # Translators: {takers} is like "any 7 (2 unseen)", and {a_sweep} is "a scopa".
            danger = Message("{played} leaves a total of {total}, so {takers} makes {a_sweep}", **harm)
        return both(danger, self._instead(position.after(read_move(self.better)), names))

    def _instead(self, left: Position, names: Names) -> Message:
        total, rules = total_on(left), left.rules
        totals = [each for card in rules.family.pack for each in rules.takes_as(card)]
        if not total:
            return Message("{better} leaves them nothing to take", **names)
        if total > max(totals):
            return Message("{better} leaves {total}, too much for any card", total=total, **names)
        if total < min(totals):
            return Message("{better} leaves {total}, too little for any card", total=total, **names)
        few = only(self.otherwise)
        # Translators: {few} is like "only 1 unseen card" or "no unseen card".
        return Message("{better} leaves {total}, which {few} can clear", total=total, few=few, **names)


@dataclass(frozen=True)
class SetsUpSweep(Contrast):
    """After the better move, whatever the next seat does with one of the `replies`, one of `cards` sweeps."""

    replies: Sequence[str]
    known: bool
    forced: bool
    """Whether each of those replies has to take."""
    cards: Sequence[str]
    otherwise: int
    """How many unseen cards would give the seat a sweep after the played move: fewer."""

    def compared(self, position: Position, names: Names) -> Message:
        trap: Names = {
            "replies": any_of(position, self.replies, known=self.known, counted=True),
            "cards": either(CARD_BY_CODE[code].label for code in self.cards),
            "a_sweep": position.rules.family.a_sweep,
            **names,
        }
        if self.forced:
            # Translators: {replies} is like "any 5 (3 unseen)", and {a_sweep} is "a scopa".
            gain = Message(
                "after {better}, if they play {replies} it must take, which leaves your {cards} {a_sweep}",
                **trap,
            )
        else:
            # Translators: {replies} is like "any 5 (3 unseen)", and {a_sweep} is "a scopa".
            gain = Message("after {better}, if they play {replies}, your {cards} makes {a_sweep}", **trap)
        if self.otherwise:
            # Translators: {few} is like "only 1 unseen card".
            return both(
                gain, Message("after {played} {few} would allow that", few=only(self.otherwise), **names)
            )
        return both(gain, Message("{played} gives up that chance", **names))


@dataclass(frozen=True)
class Cornered(Contrast):
    """Each move leaves one card in the hand. In how many tenths of the likely deals a sweep answers that."""

    takes: bool
    """Whether `tenths` counts the deals in which the card has to take, or those in which it is trailed."""
    tenths: int
    otherwise: int

    def compared(self, position: Position, names: Names) -> Message:
        odds: Names = {
            "card": read_move(self.better).card.label,
            "other": read_move(self.played).card.label,
            "often": how_often(self.tenths),
            "seldom": how_often(self.otherwise),
            "a_sweep": position.rules.family.a_sweep,
            **names,
        }
        if self.takes:
            # Translators: {often} is like "about 3 times in 10", and {a_sweep} is "a scopa".
            harm = Message(
                "after {played} your last card, {card}, is forced to take and gives them {a_sweep} {often}",
                **odds,
            )
        else:
            # Translators: {often} is like "about 3 times in 10", and {a_sweep} is "a scopa".
            harm = Message(
                "after {played} your last card, {card}, must be trailed and gives them {a_sweep} {often}",
                **odds,
            )
        # Translators: {other} is a card, and {seldom} is like "almost never".
        return both(harm, Message("keeping {other} for last does so {seldom}", **odds))
