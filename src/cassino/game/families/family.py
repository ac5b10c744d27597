"""A family is a value: its pack, its deal, its way of taking and the lines of its count."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import takewhile
from typing import TYPE_CHECKING, Literal

from cassino.game.cards import SUITS, Card, Cards
from cassino.game.families.styles import Style
from cassino.text import Capitalised, Message

if TYPE_CHECKING:
    from cassino.game.rules import Rules

SweepRule = Literal["scored", "unscored", "cancelling"]


@dataclass(frozen=True)
class Redeal:
    """The pack is shuffled again if the opening table has at least `least` of the cards `among`."""

    among: int
    least: int
    rule: Message


@dataclass(frozen=True)
class Deal:
    opening: int
    """How many cards lie face up at the start of a round."""
    first_hand: int
    later_hands: int
    call: Message
    """What the dealer says before the last deal."""
    redeal: Redeal | None = None
    dealer_takes: int = 0
    """The dealer takes an opening table that adds up to this, for a sweep, or to twice this, for two."""


@dataclass(frozen=True)
class Sweeping:
    """When emptying the table is no sweep."""

    barred: Literal["last card", "last deal"] | None = None
    stop_at: int | None = None
    """Nor in a round that any side began with so many points."""


@dataclass(frozen=True)
class Taking:
    values: Mapping[Card, int]
    """What each card counts in a sum. One that counts nothing takes only cards of its own rank."""
    takes_as: Mapping[Card, tuple[int, ...]] = field(default_factory=dict)
    """The totals that a card may take, lowest first, where that is not just its value."""
    of_own_rank: tuple[int, ...] = ()
    """How many of its rank a card with no value may take at once."""
    highest_build: int = 0
    """0 where nobody builds."""
    one_set: bool = False
    """A card takes just one set, and must if it can. The rest of these fields are for such games."""
    pair_first: bool = False
    """A card of the total must be taken rather than several."""
    fewest_cards: bool = False
    together: int = 0
    """What the played card and its set add up to, where that is always the same."""
    takes_all: Cards = ()
    """These take the whole table, for no sweep, unless one of them lies there."""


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


@dataclass(frozen=True)
class Prime:
    """A line that pays the one side whose best cards, one of each suit, are worth most."""

    prize: Message
    """As it is named within a sentence."""
    label: Message
    worth: Mapping[Card, int]
    points: int

    def best(self, cards: Iterable[Card]) -> Cards:
        """The best card of each suit that is among these, in the order of the suits."""
        by_suit = {card.suit: card for card in sorted(cards, key=self.worth.__getitem__)}
        return tuple(by_suit[suit] for suit in SUITS if suit in by_suit)

    def total(self, cards: Iterable[Card]) -> int:
        """0 if they lack a suit."""
        best = self.best(cards)
        return sum(self.worth[card] for card in best) if len(best) == len(SUITS) else 0


@dataclass(frozen=True)
class Run:
    """A line that pays 1 for each of these cards from the lowest up to a gap, if that is `least` or more."""

    label: Message
    cards: Cards
    least: int

    def held(self, cards: Collection[Card]) -> Cards:
        run = tuple(takewhile(cards.__contains__, self.cards))
        return run if len(run) >= self.least else ()


@dataclass(frozen=True)
class LastTake:
    label: Message
    points: int


Line = Most | Each | Sweeps | Prime | Run | LastTake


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
    style: Style
    seats: tuple[int, ...]
    """The usual number first."""
    deal: Deal
    taking: Callable[["Rules"], Taking]
    count: Callable[["Rules"], list[Line]]
    prize_suit: int
    """The cards of the suit that is worth collecting. Without a `Prime`, the other suits are alike."""
    target: int
    sweeps: SweepRule
    sweep_name: Message
    a_sweep: Message
    sweep_cry: Message
    switches: Mapping[str, Switch]
    partners: bool = False
    """Whether it is always played in partnerships."""
    prize_rank: int = 0
    """The cards of a rank that is worth collecting."""
    sweeps_settable: bool = False
    sweeping: Sweeping = Sweeping()
    conflicts: Callable[["Rules"], Iterator[Message]] = lambda rules: iter(())
    """Why some settings can't go together."""
    nicknames: Mapping[Card, Message] = field(default_factory=dict)
