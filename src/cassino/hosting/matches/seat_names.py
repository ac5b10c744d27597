"""What the seats of a match are called."""

from collections.abc import Sequence

from cassino.game.record import Record, computer_tag, player_tag
from cassino.hosting.people.names import HIDDEN_NAME, shown_name
from cassino.hosting.people.reserved_names import is_reserved
from cassino.store.matches import StoredMatch

FREE_SEAT = "Free seat"
FORGOTTEN = "A former player"


def computer_names(levels: Sequence[str | None]) -> dict[int, str]:
    """By seat. They are numbered if there are several."""
    seats = [seat for seat, level in enumerate(levels) if level]
    return {seat: f"Computer {n}" if len(seats) > 1 else "Computer" for n, seat in enumerate(seats, start=1)}


def seat_names(stored: StoredMatch, viewer: int | None = None) -> list[str]:
    """The `viewer`'s seat is "You", except on a shared device."""
    computers = computer_names([seat.level for seat in stored.seats])

    def person(seat: int) -> str:
        place = stored.seats[seat]
        if stored.mode == "local":
            return f"Player {seat + 1}"
        if place.name is None:
            return FREE_SEAT if stored.waiting else FORGOTTEN
        return "You" if seat == viewer else shown_name(place.name, place.name_hidden)

    return _told_apart([computers.get(seat) or person(seat) for seat in range(len(stored.seats))])


def recorded_names(record: Record) -> list[str]:
    tags = record.tags
    seats = range(record.match.rules.seats)
    computers = computer_names([tags.get(computer_tag(seat)) for seat in seats])

    def named(seat: int) -> str:
        name = tags.get(player_tag(seat))
        if not name:
            return computers.get(seat, f"Seat {seat + 1}")
        if not is_reserved(name) or name in (
            f"Player {seat + 1}",
            f"Seat {seat + 1}",
            HIDDEN_NAME,
            FORGOTTEN,
        ):
            return name
        return computers.get(seat, f"Seat {seat + 1} “{name}”")

    return _told_apart([named(seat) for seat in seats])


def _told_apart(names: list[str]) -> list[str]:
    """Namesakes are given their seats' numbers."""
    folded = [name.casefold() for name in names]
    return [
        f"{name} ({seat + 1})" if name != FREE_SEAT and folded.count(folded[seat]) > 1 else name
        for seat, name in enumerate(names)
    ]
