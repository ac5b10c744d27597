"""A rule set is data: the seating, the deal, card values, scoring and the house rules."""

from dataclasses import asdict, dataclass, fields
from functools import cached_property
from typing import Any, Literal, get_args

from cassino.game.cards import BIG_CASINO, LITTLE_CASINO, PACK, Card
from cassino.game.errors import RulesError
from cassino.game.words import listed

Sweeps = Literal["scored", "unscored", "cancelling"]

STANDARD_TARGET = 21
SPADE_TARGET = 61
TARGETS = range(11, 122)
HIGH_ACE = 14


@dataclass(frozen=True)
class RuleSet:
    seats: tuple[int, ...]
    opening: int
    first_hand: int
    later_hands: int
    sweeps: Sweeps
    call: str


RULE_SETS = {
    "classic": RuleSet(seats=(2, 3, 4), opening=4, first_hand=4, later_hands=4, sweeps="scored", call="Last"),
    "twenty-one": RuleSet(
        seats=(2,), opening=0, first_hand=6, later_hands=5, sweeps="unscored", call="Cards"
    ),
}


def _rule_set(name: object) -> RuleSet:
    if not isinstance(name, str) or name not in RULE_SETS:
        raise RulesError(f"There is no rule set called {name!r}. Choose {' or '.join(RULE_SETS)}.")
    return RULE_SETS[name]


@dataclass(frozen=True)
class Rules:
    """Everything that is agreed before a match. Make one with `Rules.named`."""

    name: str
    sweeps: Sweeps
    target: int | None
    seats: int = 2
    partners: bool = False
    count_out: bool = False
    royal: bool = False
    aces_high: bool = False
    spade: bool = False
    draw: bool = False
    matching_courts: bool = False
    builds_in_sums: bool = False
    last_to_add_owns: bool = False
    owners_may_trail: bool = False

    @classmethod
    def named(cls, name: str = "classic", /, **settings: Any) -> "Rules":
        """A rule set, with any settings changed. `target=None` is a single round."""
        known = [field.name for field in fields(cls) if field.name != "name"]
        for setting in settings:
            if setting not in known:
                raise RulesError(f"There is no setting called {setting!r}. There are: {', '.join(known)}.")
        settings.setdefault("sweeps", _rule_set(name).sweeps)
        settings.setdefault("target", SPADE_TARGET if settings.get("spade") else STANDARD_TARGET)
        return cls(name, **settings)

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> "Rules":
        settings = dict(stored)
        return cls.named(settings.pop("name"), **settings)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __post_init__(self) -> None:
        self._check_values()
        if self.partners and self.seats != 4:
            raise RulesError("Partnerships need four seats.")
        if self.aces_high and not self.royal:
            raise RulesError(
                "Aces high needs Royal: an ace can count 14 only when the courts count 11 to 13."
            )
        if self.matching_courts and self.royal:
            raise RulesError("Matching courts can't go with Royal, where courts already take like numerals.")
        if self.count_out and self.target is None:
            raise RulesError("Counting out needs a target to reach, and a single round has none.")

    def _check_values(self) -> None:
        seatings = _rule_set(self.name).seats
        if type(self.seats) is not int or self.seats not in seatings:
            choices = listed(seatings, "or")
            raise RulesError(f"{self.name.capitalize()} is played with {choices} seats, not {self.seats!r}.")
        if self.target is not None and (type(self.target) is not int or self.target not in TARGETS):
            raise RulesError(
                f"The target is a number from {TARGETS[0]} to {TARGETS[-1]}, not {self.target!r}."
            )
        if self.sweeps not in get_args(Sweeps):
            raise RulesError(f"Sweeps are {' or '.join(get_args(Sweeps))}, not {self.sweeps!r}.")
        for field in fields(self):
            if field.type is bool and not isinstance(getattr(self, field.name), bool):
                raise RulesError(f"The setting {field.name} is true or false.")

    @property
    def sides(self) -> int:
        return 2 if self.partners else self.seats

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    @property
    def opening(self) -> int:
        """How many cards lie face up at the start of a round."""
        return RULE_SETS[self.name].opening

    @property
    def call(self) -> str:
        return RULE_SETS[self.name].call

    @property
    def plays(self) -> int:
        """How many moves make a round."""
        return len(PACK) - self.opening

    @cached_property
    def deal_sizes(self) -> tuple[int, ...]:
        """Cards a seat in each deal. Under Draw, every deal after the first is one drawn card."""
        rule_set = RULE_SETS[self.name]
        later = 1 if self.draw else rule_set.later_hands
        return (rule_set.first_hand, *[later] * ((self.plays // self.seats - rule_set.first_hand) // later))

    @property
    def highest_value(self) -> int:
        return 13 if self.royal else 10

    @property
    def highest_build(self) -> int:
        return HIGH_ACE if self.aces_high else self.highest_value

    def value(self, card: Card) -> int:
        """What a card counts in a sum; 0 for a court that has no value."""
        value = card // 4 + 1
        return value if value <= self.highest_value else 0

    def points(self, card: Card) -> int:
        """What a card scores in a pile."""
        if self.spade and card.suit == "S":
            return 2 if card.rank in "A2J" else 1
        return 2 if card == BIG_CASINO else int(card == LITTLE_CASINO or card.rank == "A")

    @property
    def most_cards_points(self) -> int:
        return 3

    @property
    def most_spades_points(self) -> int:
        return 0 if self.spade else 1
