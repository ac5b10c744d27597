"""Everything that is agreed before a match: a family, the seating, the length and any house rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache
from typing import Any, get_args

from cassino.game.cards import Card, mask_of
from cassino.game.errors import RulesError
from cassino.game.families import FAMILIES
from cassino.game.families.family import (
    Each,
    Family,
    LastTake,
    Line,
    Most,
    Prime,
    SweepRule,
    Sweeps,
    Taking,
    Tally,
)
from cassino.text import Message, either

TARGETS = range(11, 122)
_SEATING = ("seats", "partners")


def _family_named(name: object) -> Family:
    if not isinstance(name, str) or name not in FAMILIES:
        raise RulesError(
            Message(
                "There is no rule set called {name}. Choose {names}.", name=repr(name), names=either(FAMILIES)
            )
        )
    return FAMILIES[name]


def _settings_of(family: Family) -> list[str]:
    return [*["sweeps"] * family.sweeps_settable, "target", *_SEATING, *family.switches]


def _no_such_setting(family: Family, setting: str) -> Message:
    known = ", ".join(_settings_of(family))
    if any(setting in _settings_of(other) for other in FAMILIES.values()):
        return Message(
            "The setting {name} belongs to another game. {game} has: {names}.",
            name=repr(setting),
            game=family.title,
            names=known,
        )
    return Message("There is no setting called {name}. There are: {names}.", name=repr(setting), names=known)


def _usual_target(family: Family, settings: Mapping[str, object]) -> int:
    brought = (switch.target for name, switch in family.switches.items() if settings.get(name))
    return next(filter(None, brought), family.target)


def implies_a_target(house: Mapping[str, object]) -> bool:
    """Whether one of these house rules needs a target, or brings its own."""
    switches = (each for family in FAMILIES.values() for each in family.switches.items())
    return bool(house.get("count_out")) or any(switch.target and house.get(name) for name, switch in switches)


@dataclass(frozen=True)
class Rules:
    """Make one with `Rules.named`."""

    name: str
    sweeps: SweepRule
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
    napola: bool = False
    re_bello: bool = False
    fewest_cards: bool = False
    ace_takes_all: bool = False
    setenta: bool = False

    @classmethod
    def named(cls, name: str = "classic", /, **settings: Any) -> "Rules":
        """A rule set, with any settings changed. `target=None` is a single round."""
        family = _family_named(name)
        for setting in settings:
            if setting not in _settings_of(family):
                raise RulesError(_no_such_setting(family, setting))
        usual = cls(name, family.sweeps, _usual_target(family, settings), family.seats[0], family.partners)
        return replace(usual, **settings) if settings else usual

    @classmethod
    def with_house(cls, name: str, house: Mapping[str, object], **agreed: object) -> "Rules":
        """As a request gives them: the `house` settings, and apart from them what else is `agreed`.

        Seating that is None is the rule set's own.
        """
        if misplaced := house.keys() & {*_SEATING, *agreed}:
            raise RulesError(
                Message('Give "{setting}" beside "house", not inside it.', setting=min(misplaced))
            )
        given = {key: value for key, value in agreed.items() if value is not None or key not in _SEATING}
        return cls.named(name, **house, **given)

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> "Rules":
        return _from_stored(**stored)

    def to_stored(self) -> dict[str, Any]:
        """No setting at its default, so a server that lacks a new one reads every match that does too.

        The seating is always there, since lists of matches select it.
        """
        return {"name": self.name, "seats": self.seats, "partners": self.partners, **self.changes}

    def to_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("name", *_settings_of(self.family))}

    @property
    def changes(self) -> dict[str, Any]:
        """The settings to give `named`."""
        usual = Rules.named(self.name).to_dict() | {"target": _usual_target(self.family, self.house)}
        return {name: value for name, value in self.to_dict().items() if value != usual[name]}

    @property
    def house(self) -> dict[str, Any]:
        """The house rules: the `changes` other than to the seating and the length."""
        sweeps: dict[str, Any] = {} if self.sweeps == self.family.sweeps else {"sweeps": self.sweeps}
        return sweeps | {name: True for name in self.family.switches if getattr(self, name)}

    def __hash__(self) -> int:
        """Rules are the key of many a cache, and these tell most apart."""
        return hash((self.name, self.target, self.seats, self.sweeps))

    def __post_init__(self) -> None:
        if fault := self._bad_value() or self._of_another_game() or self._conflict():
            raise RulesError(fault)

    def _bad_value(self) -> Message | None:
        family = _family_named(self.name)
        if type(self.seats) is not int or self.seats not in family.seats:
            return Message(
                "{game} is played with {choices} seats, not {seats}.",
                game=family.title,
                choices=either(map(str, family.seats)),
                seats=repr(self.seats),
            )
        if self.target is not None and (type(self.target) is not int or self.target not in TARGETS):
            return Message(
                "The target is a number from {least} to {most}, not {target}.",
                least=TARGETS[0],
                most=TARGETS[-1],
                target=repr(self.target),
            )
        if self.sweeps not in get_args(SweepRule):
            return Message(
                "Sweeps are scored or unscored or cancelling, not {sweeps}.", sweeps=repr(self.sweeps)
            )
        for name in ("partners", *family.switches):
            if not isinstance(getattr(self, name), bool):
                return Message("The setting {name} is true or false.", name=name)
        return None

    def _of_another_game(self) -> Message | None:
        family = self.family
        changed = [each.name for each in fields(self) if each.default is False and getattr(self, each.name)]
        changed += ["sweeps"] * (self.sweeps != family.sweeps)
        foreign = (name for name in changed if name not in _settings_of(family))
        return next((_no_such_setting(family, name) for name in foreign), None)

    def _conflict(self) -> Message | None:
        if self.family.partners and not self.partners:
            return Message("{game} is always played in partnerships.", game=self.family.title)
        if self.partners and self.seats != 4:
            return Message("Partnerships need four seats.")
        conflict = next(self.family.conflicts(self), None)
        if not conflict and self.count_out and self.target is None:
            return Message("Counting out needs a target to reach, and a single round has none.")
        return conflict

    @property
    def family(self) -> Family:
        return FAMILIES[self.name]

    @cached_property
    def sides(self) -> int:
        return 2 if self.partners else self.seats

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    @property
    def opening(self) -> int:
        return self.family.deal.opening

    def redeals(self, table: Iterable[Card]) -> bool:
        """Whether this opening table is thrown in, and the pack shuffled again."""
        redeal = self.family.deal.redeal
        return redeal is not None and (mask_of(table) & redeal.among).bit_count() >= redeal.least

    @cached_property
    def plays(self) -> int:
        """How many moves make a round."""
        return len(self.family.pack) - self.opening

    @cached_property
    def deal_sizes(self) -> tuple[int, ...]:
        """Cards a seat in each deal. Under Draw, every deal after the first is one drawn card."""
        deal = self.family.deal
        later = 1 if self.draw else deal.later_hands
        return (deal.first_hand, *[later] * ((self.plays // self.seats - deal.first_hand) // later))

    @cached_property
    def taking(self) -> Taking:
        return _taking(self)

    @property
    def count(self) -> list[Line]:
        return self.family.count(self)

    @property
    def races(self) -> dict[str, Most]:
        """The lines that pay for the most of something, by the key of its tally."""
        return {line.tally.key: line for line in self.count if isinstance(line, Most)}

    @cached_property
    def prime(self) -> Prime | None:
        return next((line for line in self.count if isinstance(line, Prime)), None)

    @property
    def tallies(self) -> list[Tally]:
        """What the table shows of each pile."""
        return [line.tally for line in self.count if isinstance(line, Most | Each | Sweeps) and line.tally]

    @cached_property
    def scoring_cards(self) -> Mapping[Card, int]:
        return _scoring_cards(self)

    @property
    def round_points(self) -> int:
        """What a round pays, apart from sweeps and runs."""
        prizes = (line.points for line in self.count if isinstance(line, Most | Prime | LastTake))
        return sum(prizes) + sum(self.scoring_cards.values())

    @cached_property
    def prizes(self) -> frozenset[Card]:
        """The scoring cards that stand out: not those that score 1 like the rest of a tallied line."""
        lines = [line for line in self.count if isinstance(line, Each)]
        return frozenset(
            card for line in lines for card, points in line.points.items() if points > 1 or not line.tally
        )

    @property
    def highest_build(self) -> int:
        return self.taking.highest_build

    @property
    def builds(self) -> bool:
        return self.highest_build > 0

    @property
    def must_take(self) -> bool:
        """Whether a card that can take must. It then takes just one set."""
        return self.taking.one_set

    def value(self, card: Card) -> int:
        """What a card counts in a sum; 0 for a court that has no value."""
        return self.taking.values[card]

    def takes_as(self, card: Card) -> tuple[int, ...]:
        """The totals that a card may take; just 0 for one that has no value."""
        return self.taking.takes_as.get(card) or (self.value(card),)

    def points(self, card: Card) -> int:
        """What a card scores in a pile."""
        return self.scoring_cards.get(card, 0)


@lru_cache(maxsize=256)
def _from_stored(name: str, **settings: Any) -> Rules:
    """Matches share them, and with them all that is worked out from them."""
    return Rules.named(name, **settings)


@lru_cache(maxsize=256)
def _taking(rules: Rules) -> Taking:
    return rules.family.taking(rules)


@lru_cache(maxsize=256)
def _scoring_cards(rules: Rules) -> Mapping[Card, int]:
    return {
        card: points for line in rules.count if isinstance(line, Each) for card, points in line.points.items()
    }
