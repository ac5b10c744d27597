"""What is kept, as plain values. It imports no driver, since a browser keeps the same with no database."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import cached_property
from typing import Any

UNDO = "undo"
BY_THE_CLOCK = "clock"
LIVE_MODES = ("friends", "quick")


@dataclass(frozen=True)
class Seat:
    """Who plays a seat: a person, or a level of the computer."""

    player_id: int | None = None
    level: str | None = None
    seen_at: datetime | None = None
    has_left: bool = False
    stand_in: str | None = None
    dismissed: bool = False
    bot: bool = False
    given_name: str | None = None
    allows_watching: bool = False
    reaction: str | None = None
    reacted_at: datetime | None = None
    known_as: str | None = None
    name: str | None = field(default=None, compare=False)
    name_hidden: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class StoredMove:
    ply: int
    seat: int
    move: str
    stand_in: str | None = None


@dataclass(frozen=True)
class StoredMatch:
    id: str
    mode: str
    rules: dict[str, Any]
    seed: bytes = field(repr=False)
    seats: tuple[Seat, ...]
    moves: tuple[StoredMove, ...] = ()
    """Every row, undos and undone moves too."""
    day: date | None = None
    engine: str = field(kw_only=True)
    finished_at: datetime | None = None
    practice: bool = False
    copied: int = 0
    standard: bool = True
    revision: int = 0
    started_at: datetime | None = None
    rematch_id: str | None = None
    second_try: bool = False
    repeated: bool = False
    clock: int | None = None
    turn_restarted_at: datetime | None = None
    day_closed: bool = field(default=False, compare=False)
    moved_at: datetime | None = field(default=None, compare=False)
    """When the last row was played."""

    @cached_property
    def is_live(self) -> bool:
        """Whether it is between people in their own browsers."""
        return self.mode in LIVE_MODES

    @cached_property
    def waiting(self) -> bool:
        return self.is_live and self.started_at is None

    @cached_property
    def free_seats(self) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if self.waiting and not (seat.player_id or seat.level)]

    def seat_of(self, player_id: int | None) -> int | None:
        return next(
            (n for n, seat in enumerate(self.seats) if player_id and seat.player_id == player_id), None
        )

    def with_moves(self, rows: Sequence[StoredMove], now: datetime) -> "StoredMatch":
        """With these after its own. Every move does this, and `replace` takes ten times as long."""
        later = object.__new__(StoredMatch)
        vars(later).update(vars(self), moves=(*self.moves, *rows), moved_at=now)
        return later

    def with_seat(self, number: int, seat: Seat) -> "StoredMatch":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))
