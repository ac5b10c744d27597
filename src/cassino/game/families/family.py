"""A family is a value: its pack, its deal, its way of taking, the lines of its count and its tally."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from cassino.game.cards import Card, Cards
from cassino.text import Capitalised, Message

if TYPE_CHECKING:
    from cassino.game.rules import Rules

SweepRule = Literal["scored", "unscored", "cancelling"]


@dataclass(frozen=True)
class Deal:
    opening: int
    """How many cards lie face up at the start of a round."""
    first_hand: int
    later_hands: int
    call: Message
    """What the dealer says before the last deal."""


@dataclass(frozen=True)
class Taking:
    values: Mapping[Card, int]
    """What each card counts in a sum. One that counts nothing takes only cards of its own rank."""
    takes_as: Mapping[Card, tuple[int, ...]]
    """The totals that a card may take, lowest first, where that is not just its value."""
    of_own_rank: tuple[int, ...]
    """How many of its rank a card with no value may take at once."""
    highest_build: int


@dataclass(frozen=True)
class Tally:
    """Something that a pile has a number of: those of the cards `among`, or with none, its sweeps."""

    key: str
    counted: Callable[[int], Message]
    """The number in words: `3 spades`."""
    among: int | None


@dataclass(frozen=True)
class Most:
    """A line of the count that pays the one side with the most of something."""

    prize: Message
    """As it is named within a sentence: `most cards`."""
    tally: Tally
    points: int

    @property
    def label(self) -> Message:
        return Capitalised(self.prize)


@dataclass(frozen=True)
class Each:
    """A line that pays 1 or 2 for each of some cards, which no other such line has. A `tally` counts them."""

    label: Message
    points: Mapping[Card, int]
    tally: Tally | None = None


@dataclass(frozen=True)
class Sweeps:
    label: Message
    tally: Tally


Line = Most | Each | Sweeps


@dataclass(frozen=True)
class Switch:
    """A setting that is on or off. Its `tag` in a record is spelt out, so that no renaming changes that."""

    tag: str
    title: Message
    effect: Message
    target: int | None = None
    """The length of a match that it brings, unless another is chosen."""


@dataclass(frozen=True)
class Family:
    """One rule set. What its settings can change is a function of the agreed `Rules`."""

    name: str
    title: Message
    pack: Cards
    seats: tuple[int, ...]
    deal: Deal
    taking: Callable[["Rules"], Taking]
    count: Callable[["Rules"], list[Line]]
    tally: tuple[Tally, ...]
    """What the table shows of each pile."""
    prize_suit: int
    """The cards of the suit that is worth collecting. Other suits are alike, but for their scoring cards."""
    target: int
    sweeps: SweepRule
    switches: Mapping[str, Switch]
    conflicts: Callable[["Rules"], Iterator[Message]]
    """Why some settings can't go together."""
    nicknames: Mapping[Card, Message] = field(default_factory=dict)
