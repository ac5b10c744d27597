"""Setting up a match: its rules, who sits where, and whether it counts toward best scores."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime

from cassino.game.errors import RulesError
from cassino.game.rules import Rules
from cassino.hosting.people.shown_names import BadNameError
from cassino.players.levels import ENGINE_VERSION, LEVELS, with_usual_length
from cassino.store.stored import LIVE_MODES, Seat, StoredMatch
from cassino.text import Message

AGAINST_THE_COMPUTER = ("solo", "daily", "archive")
ON_ONE_DEVICE = 2
"""How many people share a device. Only the first one's seat is stored as the player's."""


@dataclass(frozen=True)
class SetUp:
    mode: str
    rules: Rules
    levels: tuple[str | None, ...]
    """By seat; None for a person."""
    day: date | None = None
    """That of the daily whose deals it has."""
    names: tuple[str | None, ...] = ()
    """Of the people on a shared device, in the order of their seats."""
    clock: int | None = None
    """Seconds a move."""

    @property
    def standard(self) -> bool:
        levels = set(filter(None, self.levels))
        if self.mode not in AGAINST_THE_COMPUTER or len(levels) != 1 or not is_plain(self.rules):
            return False
        return (self.rules.target is None) == LEVELS[levels.pop()].one_round

    def dealt(self, player: int, seed: bytes, now: datetime) -> StoredMatch:
        """A new match, with the player in the first seat that is a person's."""
        seats = [Seat(level=level) for level in self.levels]
        seats[self.levels.index(None)] = Seat(player, seen_at=now if self.mode in LIVE_MODES else None)
        people = (seat for seat, level in enumerate(self.levels) if not level)
        for seat, name in zip(people, self.names, strict=False):
            seats[seat] = replace(seats[seat], given_name=name)
        stored = StoredMatch(
            new_id(),
            self.mode,
            self.rules.to_stored(),
            seed,
            tuple(seats),
            day=self.day,
            engine=ENGINE_VERSION,
            standard=self.standard,
            clock=self.clock,
        )
        return started_if_full(stored, now)


def is_plain(rules: Rules) -> bool:
    """As a front page offers it: the usual seating, no house rule, and one round or the usual target."""
    family = rules.family
    return rules.seats == family.seats[0] and not rules.house and rules.target in (None, family.target)


def new_id() -> str:
    return secrets.token_hex(8)


def started_if_full(stored: StoredMatch, now: datetime) -> StoredMatch:
    return replace(stored, started_at=now) if stored.waiting and not stored.free_seats else stored


def agree_set_up(
    mode: str,
    level: str,
    rule_set: str,
    *,
    seats: int | None = None,
    partners: bool | None = None,
    house: Mapping[str, object] | None = None,
    levels: Sequence[str | None] | None = None,
    names: Sequence[str | None] | None = None,
    clock: int | None = None,
    choose_name: Callable[[str], str] = str.strip,
) -> SetUp:
    """`levels`, one for each seat after the first, takes the place of `level`.

    The rule set has its usual `seats` and `partners`, unless they are given.
    """
    if clock and mode != "friends":
        raise RulesError(Message('Only the mode "friends" takes a "clock".'))
    house = house or {}
    seating = Rules.with_house(rule_set, {}, seats=seats, partners=partners)
    seats, partners = seating.seats, seating.partners
    people = {"friends": seats, "local": ON_ONE_DEVICE}.get(mode, 1)
    usual = (None,) * people + (level,) * (seats - people)
    by_seat = usual if levels is None else (None, *levels)
    if len(by_seat) != seats:
        raise RulesError(
            Message(
                '"levels" needs one entry for each seat after the first, which is {number}.', number=seats - 1
            )
        )
    if mode != "friends" and by_seat.count(None) != people:
        raise RulesError(
            Message(
                'In a {mode} match, "levels" has null for each other person, and for nobody else.', mode=mode
            )
        )
    if mode in AGAINST_THE_COMPUTER:
        house = with_usual_length(house, filter(None, by_seat))
    rules = Rules.with_house(rule_set, house, seats=seats, partners=partners)
    agreed = () if names is None else _agree_names(mode, names, choose_name)
    return SetUp(mode, rules, by_seat, names=agreed, clock=clock)


def _agree_names(
    mode: str, typed: Sequence[str | None], choose_name: Callable[[str], str]
) -> tuple[str | None, ...]:
    if mode != "local" or len(typed) != ON_ONE_DEVICE:
        raise RulesError(Message('Only the mode "local" takes "names": one for each of its two people.'))
    first, second = (None if name is None else choose_name(name) for name in typed)
    if first and second and first.casefold() == second.casefold():
        raise BadNameError(Message("Both players are called “{name}”. Give one another name.", name=first))
    return first, second
