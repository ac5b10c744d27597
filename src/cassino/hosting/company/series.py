"""Series: who has won how many of the matches of one game between the same people, paired in the same way."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from cassino.display.viewer import YOU
from cassino.hosting.games import GAME_OF, Game
from cassino.hosting.matches.seat_names import UNNAMED, person_name
from cassino.hosting.matches.sitting import Sitting
from cassino.store.company import Gathering, gatherings_of, last_given_names
from cassino.store.database.transactions import Database
from cassino.store.stored import Seat
from cassino.text import Joined, Message, Plural, Words, listed

COMPUTER = Message("Computer")

Side = frozenset[object]
"""Its people. It is empty if it has only computers, which all count as one."""
LineUp = tuple[Game, frozenset[Side]]


@dataclass(frozen=True)
class Standing:
    name: Words
    wins: int


@dataclass(frozen=True)
class Series:
    game: Game
    sides: list[Standing]
    """The player's own is first, and the computer's last."""
    drawn: int
    played: int
    latest: str
    """The id of its last match."""


@dataclass(frozen=True)
class Company:
    series: list[Series]
    """The last played first."""
    names: dict[str, Words]
    """By match: the other people in it, if there were any, or both of those who shared a device."""
    results: dict[str, Words]
    """By match on a shared device with a result for each of the two: who won it, unless it was drawn."""


def series_at(database: Database, sitting: Sitting) -> Series | None:
    """As it stood after this match or, until that is over, as it stands. None before the first result."""
    past, stored = gatherings_of(database, sitting.player), sitting.stored
    if stored.waiting:  # A rematch is waiting for the people of the match before.
        before = next((each for each in past if each.rematch_id == stored.id), None)
        wanted = before and _line_up(before.mode, before.rules, before.partners, before.seats)
    else:
        wanted = _line_up(stored.mode, stored.rules["name"], sitting.match.rules.partners, stored.seats)
    so_far = [each for each in past if not stored.finished_at or each.finished_at <= stored.finished_at]
    played = _by_line_up(so_far).get(wanted) if wanted else None
    return _series(played, sitting.player) if played else None


def company_of(database: Database, player: int) -> Company:
    past = gatherings_of(database, player)
    latest_first = sorted(_by_line_up(past).values(), key=lambda each: each[-1].finished_at, reverse=True)
    company = Company([_series(played, player) for played in latest_first], names={}, results={})
    for each in past:
        people = _names(each, player)
        if others := [name for name in people.values() if name is not YOU]:
            company.names[each.id] = listed(others)
        outcomes = {each.outcomes[seat] for seat in people}
        if each.mode == "local" and not outcomes & {None, "drawn"}:
            won = [name for seat, name in people.items() if each.outcomes[seat] == "won"] or [COMPUTER]
            company.results[each.id] = Plural("{names} won", "{names} won", len(won), names=listed(won))
    return company


def usual_pair(database: Database, player: int | None) -> list[str]:
    """What the two on this player's device were last called. A series needs the same names again."""
    names = [] if player is None else last_given_names(database, player)
    return [name or "" for name in names] or ["", ""]


def _identity(mode: str, seat: Seat) -> object:
    """None for someone who is not known. Each run of a bot is a new player, so a bot is known by its name."""
    if mode == "local":
        return seat.given_name and ("named", seat.given_name.casefold())
    return ("bot", seat.name) if seat.bot and seat.name else seat.player_id


def _sides(mode: str, partners: bool, seats: Sequence[Seat]) -> list[Side]:
    """By seat."""
    step = 2 if partners else len(seats)
    return [
        frozenset(_identity(mode, seat) for seat in seats[number % step :: step] if not seat.level)
        for number in range(len(seats))
    ]


def _line_up(mode: str, rules: str, partners: bool, seats: Sequence[Seat]) -> LineUp | None:
    """None unless there are two people or more, and each can be told from the others."""
    people = [_identity(mode, seat) for seat in seats if not seat.level]
    if len(people) < 2 or None in people or len(set(people)) < len(people):
        return None
    return GAME_OF[rules], frozenset(filter(None, _sides(mode, partners, seats)))


def _by_line_up(past: list[Gathering]) -> dict[LineUp, list[Gathering]]:
    found = defaultdict(list)
    for each in past:
        if line_up := _line_up(each.mode, each.rules, each.partners, each.seats):
            found[line_up].append(each)
    return found


def _names(gathering: Gathering, player: int) -> dict[int, Words]:
    """Of its people, by seat, with the player's first."""
    people = {number: seat for number, seat in enumerate(gathering.seats) if not seat.level}
    if gathering.mode == "local":
        return {number: seat.given_name or UNNAMED[number > 0] for number, seat in people.items()}
    own = {number: YOU for number, seat in people.items() if seat.player_id == player}
    others = {
        n: person_name(seat.name, seat.name_hidden, seat.bot) for n, seat in people.items() if n not in own
    }
    return {**own, **others}


def _series(played: list[Gathering], player: int) -> Series:
    wins: Counter[Side] = Counter()
    drawn, against_computer = 0, False
    for each in played:
        sides = _sides(each.mode, each.partners, each.seats)
        won = {side for side, outcome in zip(sides, each.outcomes, strict=True) if outcome == "won"}
        against_computer |= not all(sides)
        if not won and "drawn" in each.outcomes:
            drawn += 1
        else:
            wins.update(won or [frozenset()])
    names = defaultdict(list)
    for seat, name in _names(played[-1], player).items():
        names[sides[seat]].append(name)
    standings = [Standing(Joined(" & ", each), wins[side]) for side, each in names.items()]
    if against_computer:
        standings.append(Standing(COMPUTER, wins[frozenset()]))
    return Series(GAME_OF[played[-1].rules], standings, drawn, len(played), played[-1].id)
