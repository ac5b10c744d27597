"""Lines of the count that depend on which cards a pile holds: the best of each suit, and a run."""

from collections.abc import Sequence
from dataclasses import dataclass

from cassino.coach.hints.contrasts.contrast import Contrast, Names
from cassino.coach.hints.contrasts.dangers import Exposes
from cassino.coach.hints.contrasts.endings import LaterTake
from cassino.coach.hints.phrases import any_of, both, labels, prize_name, rank_prize
from cassino.coach.hints.sources import POINTS, PRIME, RUN, run_in
from cassino.game.cards import CARD_BY_CODE, Card
from cassino.game.families.family import Prime, Run
from cassino.game.position import Position
from cassino.text import Message, Plural, Words


def _prime(position: Position) -> Prime:
    assert position.rules.prime
    return position.rules.prime


def _run(position: Position) -> Run:
    run = run_in(position.rules)
    assert run
    return run


def _scoring(position: Position, card: Card) -> Words:
    """By its nickname, or else with what it scores."""
    if card in position.rules.family.nicknames:
        return prize_name(position, card)
    return Plural(
        "{card} ({count} point)", "{card} ({count} points)", position.rules.points(card), card=card.label
    )


@dataclass(frozen=True)
class GivesAway(Exposes):
    """For games in which a card may count in several lines, so that a learner must be told which."""

    stake: str
    """The source that the card costs most in."""

    def _prize(self, position: Position, card: Card) -> Words:
        if self.stake == POINTS:
            return _scoring(position, card)
        if self.stake == PRIME:
            prime = _prime(position)
            # Translators: "7♣, worth 21 toward the primiera".
            return Message(
                "{card}, worth {worth} toward {prize}",
                card=card.label,
                worth=prime.worth[card],
                prize=prime.prize,
            )
        prize = _run(position).label if self.stake == RUN else position.rules.races[self.stake].prize
        # Translators: {prize} is like "most coins".
        return Message("{card}, which counts toward {prize}", card=card.label, prize=prize)


@dataclass(frozen=True)
class LetsHome(Contrast):
    """The `takers`, of the prize rank, can take `cards` after the played move, but none after the better."""

    takers: Sequence[str]
    known: bool
    cards: Sequence[str]

    def compared(self, position: Position, names: Names) -> Message:
        rules, takers = position.rules, [CARD_BY_CODE[code] for code in self.takers]
        take: Names = {
            "takers": any_of(position, self.takers, known=self.known, counted=True),
            "cards": labels(self.cards),
            **names,
        }
        if scoring := [_scoring(position, card) for card in takers if rules.points(card)]:
            # Translators: {takers} is like "any 7 (3 unseen)", and {card} is "7♦ (settebello)".
            harm = Message(
                "{played} lets {takers} take {cards}, which could put {card} in their pile",
                card=scoring[0],
                **take,
            )
        else:
            # Translators: {takers} is like "any 7 (3 unseen)", and {prize} like "the primiera".
            harm = Message(
                "{played} lets {takers} take {cards}, and so count toward {prize}",
                prize=rank_prize(rules),
                **take,
            )
        return both(harm, Message("after {better} that card takes nothing", **names))


@dataclass(frozen=True)
class WinsForPrime(Contrast):
    """The better move wins `cards`, all of one worth. Each beats the best of its suit after the played."""

    cards: Sequence[str]
    held: str | None
    """That best, for the first of them."""

    def compared(self, position: Position, names: Names) -> Message:
        prime = _prime(position)
        # Translators: "taking with 7♥ wins 7♣, worth 21 toward the primiera".
        gain = Plural(
            "{better} wins {cards}, worth {worth} toward {prize}",
            "{better} wins {cards}, each worth {worth} toward {prize}",
            len(self.cards),
            cards=labels(self.cards),
            worth=prime.worth[CARD_BY_CODE[self.cards[0]]],
            prize=prime.prize,
            **names,
        )
        if self.cards[1:]:
            return both(gain, Message("{played} wins none of them", **names))
        if not self.held:
            return both(gain, Message("after {played} you lack that suit, and all four are needed", **names))
        held = CARD_BY_CODE[self.held]
        instead = Message(
            "after {played} your best in that suit is {card}, worth {worth}",
            card=held.label,
            worth=prime.worth[held],
            **names,
        )
        return both(gain, instead)


@dataclass(frozen=True)
class WinsForRun(Contrast):
    """Only the better move wins these cards of a run: the seat's own if `ours`, or else another side's."""

    cards: Sequence[str]
    ours: bool

    def compared(self, position: Position, names: Names) -> Message:
        gain: Names = {"cards": labels(self.cards), "run": _run(position).label, **names}
        if self.ours:
            # Translators: {run} is "Napola".
            return Message("{better} wins {cards} toward your {run}; {played} does not", **gain)
        # Translators: {run} is "Napola".
        return Message("{better} wins {cards}, which stops their {run}; {played} does not", **gain)


@dataclass(frozen=True)
class LaterPrime(LaterTake):
    """The take tips the prime. Each pair is the seat's total and theirs, at the end of a move's line."""

    if_played: Sequence[int]
    if_better: Sequence[int]

    def compared(self, position: Position, names: Names) -> Message:
        played, better = ("–".join(map(str, totals)) for totals in (self.if_played, self.if_better))
        told: Names = {"take": self._event(position, names), "prize": _prime(position).prize, **names}
        score, other_score, other = (better, played, "played") if self.ours else (played, better, "better")
        own, theirs = self.if_better if self.ours else self.if_played
        # Translators: {take} is a clause, {prize} is "the primiera", and {score} is like "78–74".
        if own > theirs:
            end = Message("{take}, and you win {prize} {score}", score=score, **told)
        elif own < theirs:
            end = Message("{take}, and you lose {prize} {score}", score=score, **told)
        else:
            end = Message("{take}, and {prize} is tied {score}", score=score, **told)
        # Translators: {score} is like "78–74".
        return both(end, Message("after {move} it ends {score}", move=names[other], score=other_score))


@dataclass(frozen=True)
class LaterRun(LaterTake):
    """The take has a card of a run, which gives that side `points` more than in the other line."""

    points: int

    def compared(self, position: Position, names: Names) -> Message:
        # Translators: {take} is a clause, {run} is "Napola", and {move} is the other move.
        return Plural(
            "{take}, for {count} point more in {run} than after {move}",
            "{take}, for {count} points more in {run} than after {move}",
            self.points,
            take=self._event(position, names),
            run=_run(position).label,
            move=names["played" if self.ours else "better"],
        )
