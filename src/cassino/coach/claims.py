"""What a hint may say about a move. Each claim is data, which a test can check, and reads as a clause."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol

from cassino.coach.values import Outlook
from cassino.game.cards import Cards
from cassino.game.moves import Move
from cassino.game.words import a_card_of, counted, listed


class Claim(Protocol):
    @property
    def text(self) -> str: ...


@dataclass(frozen=True)
class OnlyMove:
    text = "it is your only move"


@dataclass(frozen=True)
class Haul:
    """What a take puts on the pile, the played card included."""

    cards: int
    scoring: Cards
    sweep: bool
    """Only where a sweep counts."""

    @property
    def text(self) -> str:
        won = f"it {'sweeps the table and wins' if self.sweep else 'wins'} {counted(self.cards, 'card')}"
        if not self.scoring:
            return won
        return f"{won}, among them {listed(card.label for card in self.scoring)}"


@dataclass(frozen=True)
class Clinches:
    majorities: tuple[str, ...]

    @property
    def text(self) -> str:
        return f"that makes sure of {listed(f'most {majority}' for majority in self.majorities)}"


@dataclass(frozen=True)
class Race:
    """How a majority that is still open stands after a take, against the best other side."""

    majority: str
    own: int
    other: int

    @property
    def text(self) -> str:
        standing = "lead" if self.own > self.other else "are behind" if self.own < self.other else "are level"
        return f"you then {standing} {self.own}–{self.other} in the race for most {self.majority}"


@dataclass(frozen=True)
class SafeBuild:
    """No other seat can take or raise the build, whatever it holds."""

    total: int

    @property
    def text(self) -> str:
        return f"nobody else can hold {a_card_of(self.total)} or raise it, so it can't be taken from you"


@dataclass(frozen=True)
class Takers:
    """How many of the unseen cards could take the played card, from the table that the move leaves."""

    takers: int
    unseen: int

    @property
    def text(self) -> str:
        if not self.takers:
            return "no unseen card can take it as the table stands"
        only = "only " if 3 * self.takers <= self.unseen else ""
        return f"{only}{self.takers} of the {counted(self.unseen, 'unseen card')} could take it"


@dataclass(frozen=True)
class Unlikely:
    """The chance that an opponent holds one of the `Takers`, were the unseen cards dealt at random."""

    chance: Fraction

    @property
    def text(self) -> str:
        return f"by the count an opponent is unlikely to hold one ({float(self.chance):.0%})"


@dataclass(frozen=True)
class NothingToTake:
    text = "you have nothing to take"


@dataclass(frozen=True)
class Solved:
    """How the round ends if both sides play perfectly from this move on."""

    outlook: Outlook

    @property
    def text(self) -> str:
        lead = round(self.outlook.lead)
        end = f"{counted(abs(lead), 'point')} {'ahead' if lead > 0 else 'behind'}" if lead else "level"
        winning = " and win the match" if self.outlook.result > 0 else ""
        return f"with best play on both sides you end the round {end}{winning}"


@dataclass(frozen=True)
class Throws:
    """With perfect play, `rival` gives up a match that was won, or else loses one that was not lost."""

    rival: Move
    rival_words: str
    was_won: bool

    @property
    def text(self) -> str:
        fate = "throws away a won match" if self.was_won else "loses a match that could be saved"
        return f"{self.rival_words} {fate}"


@dataclass(frozen=True)
class Edge:
    """By how many points the analysis prefers the move to `rival`."""

    rival: Move
    rival_words: str
    points: float
    exact: bool

    @property
    def text(self) -> str:
        if self.exact:
            return f"{self.rival_words} is {counted(round(self.points), 'point')} worse"
        return f"the coach rates it about {self.points:.1f} points above {self.rival_words}"
