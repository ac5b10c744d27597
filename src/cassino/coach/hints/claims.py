"""What a hint may say about a move. Each claim is data, which a test can check, and reads as a clause.

Reviews store their claims, so a claim's name and fields are plain JSON and may never change.
"""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import Any, ClassVar

from cassino.coach.hints.phrases import prize_name
from cassino.display.narration import AS_A_NOUN, told
from cassino.game.card_names import a_card_of
from cassino.game.cards import CARD_BY_CODE
from cassino.game.effect import describe
from cassino.game.notation import read_move
from cassino.game.position import Position
from cassino.text import InContext, Message, Plural, listed


@dataclass(frozen=True)
class Claim:
    _kinds: ClassVar[dict[str, type["Claim"]]] = {}

    def __init_subclass__(cls) -> None:
        Claim._kinds[cls.__name__] = cls

    def words(self, position: Position) -> Message:
        """`position` is the one in which the move was to be made."""
        raise NotImplementedError

    def advice(self, position: Position) -> Message:
        """The same, where the move that it favours has just been named."""
        return self.words(position)

    def to_stored(self) -> dict[str, Any]:
        return {"claim": type(self).__name__, **asdict(self)}

    @staticmethod
    def from_stored(stored: dict[str, Any]) -> "Claim":
        fields = dict(stored)
        return Claim._kinds[fields.pop("claim")](**fields)


def reason(claims: Iterable[Claim], position: Position, *, advising: bool = False) -> Message:
    """One or two claims, as the end of a sentence."""
    first, *second = (claim.advice(position) if advising else claim.words(position) for claim in claims)
    if second:
        return Message("{claim}, and {another}.", claim=first, another=second[0])
    return Message("{claim}.", claim=first)


@dataclass(frozen=True)
class OnlyMove(Claim):
    def words(self, position: Position) -> Message:
        return Message("it is your only move")


@dataclass(frozen=True)
class Haul(Claim):
    """What a take puts on the pile, the played card included."""

    cards: int
    scoring: Sequence[str]
    sweep: bool
    """Only where a sweep counts."""

    def words(self, position: Position) -> Message:
        if self.sweep and not position.rules.builds:
            # Translators: {a_sweep} is like "a scopa".
            won = Plural(
                "it makes {a_sweep} and wins {count} card",
                "it makes {a_sweep} and wins {count} cards",
                self.cards,
                a_sweep=position.rules.family.a_sweep,
            )
        elif self.sweep:
            won = Plural(
                "it sweeps the table and wins {count} card",
                "it sweeps the table and wins {count} cards",
                self.cards,
            )
        else:
            won = Plural("it wins {count} card", "it wins {count} cards", self.cards)
        if not self.scoring:
            return won
        prizes = listed(prize_name(position, CARD_BY_CODE[code]) for code in self.scoring)
        return Message("{cards_won}, among them {prizes}", cards_won=won, prizes=prizes)


@dataclass(frozen=True)
class Clinches(Claim):
    majorities: Sequence[str]

    def words(self, position: Position) -> Message:
        prizes = listed(position.rules.races[key].prize for key in self.majorities)
        return Message("that makes sure of {prizes}", prizes=prizes)


@dataclass(frozen=True)
class Race(Claim):
    """How a majority that is still open stands after a take, against the best other side."""

    majority: str
    own: int
    other: int

    def words(self, position: Position) -> Message:
        score = f"{self.own}–{self.other}"
        race = {"score": score, "prize": position.rules.races[self.majority].prize}
        if self.own > self.other:
            return Message("you then lead {score} in the race for {prize}", **race)
        if self.own < self.other:
            return Message("you then are behind {score} in the race for {prize}", **race)
        return Message("you then are level {score} in the race for {prize}", **race)


@dataclass(frozen=True)
class ForPrime(Claim):
    """Cards of a take, all of one worth, that are now the side's best of their suits."""

    cards: Sequence[str]

    def words(self, position: Position) -> Message:
        prime, cards = position.rules.prime, [CARD_BY_CODE[code] for code in self.cards]
        assert prime
        # Translators: "7♣ is worth 21 toward the primiera".
        return Plural(
            "{cards} is worth {worth} toward {prize}",
            "{cards} are each worth {worth} toward {prize}",
            len(cards),
            cards=listed(card.label for card in cards),
            worth=prime.worth[cards[0]],
            prize=prime.prize,
        )


@dataclass(frozen=True)
class SafeTotal(Claim):
    """No unseen card can sweep the table that the move leaves, which adds up to `total`."""

    total: int

    def words(self, position: Position) -> Message:
        # Translators: {a_sweep} is "a scopa" or "an escoba".
        return Message(
            "it leaves a total of {total}, on which nobody can make {a_sweep}",
            total=self.total,
            a_sweep=position.rules.family.a_sweep,
        )


@dataclass(frozen=True)
class MustTake(Claim):
    def words(self, position: Position) -> Message:
        return Message("every card that you hold has to take")


@dataclass(frozen=True)
class SafeBuild(Claim):
    """No other seat can take or raise the build, whatever it holds."""

    total: int

    def words(self, position: Position) -> Message:
        return Message(
            "nobody else can hold {a_card} or raise it, so it can't be taken from you",
            a_card=a_card_of(self.total),
        )


@dataclass(frozen=True)
class Takers(Claim):
    """How many of the unseen cards could take the played card, from the table that the move leaves."""

    takers: int
    unseen: int

    def words(self, position: Position) -> Message:
        if not self.takers:
            return Message("no unseen card can take it as the table stands")
        if 3 * self.takers <= self.unseen:
            return Message("only {takers} of the {unseen} unseen cards could take it", **asdict(self))
        return Plural(
            "{takers} of the {count} unseen card could take it",
            "{takers} of the {count} unseen cards could take it",
            self.unseen,
            takers=self.takers,
        )


@dataclass(frozen=True)
class Unlikely(Claim):
    """The chance that an opponent holds one of the `Takers`, were the unseen cards dealt at random."""

    chance: float

    def words(self, position: Position) -> Message:
        chance = Message("{percent}%", percent=f"{100 * self.chance:.0f}")
        return Message("by the count an opponent is unlikely to hold one ({chance})", chance=chance)


@dataclass(frozen=True)
class NothingToTake(Claim):
    def words(self, position: Position) -> Message:
        return Message("you have nothing to take")


@dataclass(frozen=True)
class Solved(Claim):
    """How the round ends if both sides play perfectly from this move on, as in an `Outlook`."""

    result: int
    lead: float

    def words(self, position: Position) -> Message:
        lead = round(self.lead)
        if lead > 0:
            end: Message = Plural("{count} point ahead", "{count} points ahead", lead)
        else:
            end = (
                Plural("{count} point behind", "{count} points behind", -lead)
                if lead
                else InContext("neither ahead nor behind", "level")
            )
        if self.result > 0:
            return Message(
                "with best play on both sides you end the round {ahead} and win the match", ahead=end
            )
        return Message("with best play on both sides you end the round {ahead}", ahead=end)


@dataclass(frozen=True)
class Throws(Claim):
    """With perfect play, `rival` gives up a match that was won, or else loses one that was not lost."""

    rival: str
    was_won: bool

    def words(self, position: Position) -> Message:
        if self.was_won:
            return Message("{move} throws away a won match", move=move_name(position, self.rival))
        return Message("{move} loses a match that could be saved", move=move_name(position, self.rival))


@dataclass(frozen=True)
class Edge(Claim):
    """By how many points the move beats `rival` with perfect play."""

    rival: str
    points: float

    def words(self, position: Position) -> Message:
        move, points = move_name(position, self.rival), round(self.points)
        return Plural("{move} is {count} point worse", "{move} is {count} points worse", points, move=move)


def move_name(position: Position, move: str) -> Message:
    """Within a clause a take lists its cards, since sums would be hard to read there."""
    effect = describe(position, read_move(move))
    parts = sorted(
        (part for parts in effect.sets for part in parts), key=lambda part: (len(part.cards) > 1, part)
    )
    return told(effect._replace(sets=tuple((part,) for part in parts)), AS_A_NOUN)
