"""What the seats of a match are called. A `Viewer` puts "You" in place of its own."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from cassino.display.rivals import rival_names
from cassino.game.record import Record, computer_tag, player_tag
from cassino.hosting.people.shown_names import HIDDEN_NAME, is_misleading, marked_name, seated_name
from cassino.store.stored import StoredMatch
from cassino.text import Message, Words

FORGOTTEN = Message("A former player")
NAMELESS_BOT = Message("A bot")
UNNAMED = (Message("Player {number}", number=1), Message("Player {number}", number=2))
"""The two on a shared device."""

_Seated = tuple[str | None, str | None, str | None, bool, bool]
"""A seat's `level`, `given_name`, `name`, `name_hidden` and `bot`."""


def seat_names(stored: StoredMatch, you: int | None = None) -> list[Words]:
    """`you` is a seat that will be shown as "You", and so needs no telling from a namesake."""
    seated = tuple(
        (seat.level, seat.given_name, seat.name, seat.name_hidden, seat.bot) for seat in stored.seats
    )
    return list(_seat_names(seated, stored.mode == "local", tuple(stored.free_seats), you))


@lru_cache(maxsize=4096)
def _seat_names(
    seated: tuple[_Seated, ...], is_local: bool, free: tuple[int, ...], you: int | None
) -> list[Words]:
    """Telling whether a name would pass for another is slow, and every view needs it."""
    computers = rival_names([level for level, *_ in seated])

    def person(seat: int) -> Words:
        _, given_name, name, hidden, bot = seated[seat]
        if is_local:
            return seated_name(given_name, False, computers.values()) if given_name else UNNAMED[seat > 0]
        if seat in free:
            return Message("Free seat")
        return person_name(name, hidden, bot, computers.values())

    names = [computers.get(seat) or person(seat) for seat in range(len(seated))]
    return _told_apart(names, exempt=[you, *free])


def person_name(name: str | None, hidden: bool, bot: bool, birds: Iterable[Words] = ()) -> Words:
    """A bot's mark is part of its name, so that nothing shows one without the other."""
    if bot:
        return NAMELESS_BOT if name is None or hidden else Message("Bot {name}", name=name)
    return FORGOTTEN if name is None else seated_name(name, hidden, birds)


def recorded_names(record: Record) -> list[Words]:
    seats = range(record.match.rules.seats)
    computers = rival_names([record.tags.get(computer_tag(seat)) for seat in seats])

    def named(seat: int) -> Words:
        name, unnamed = record.tags.get(player_tag(seat)), Message("Seat {number}", number=seat + 1)
        if not name:
            return computers.get(seat, unnamed)
        quoted = Message("Seat {number} “{name}”", number=seat + 1, name=name)
        if not is_misleading(name, computers.values()):
            return marked_name(name, computers.values(), quoted)
        # Records are in English, and this site writes these reserved names in them itself.
        numbered = Message("Player {number}", number=seat + 1)
        labels = {str(label): label for label in (*UNNAMED, numbered, unnamed, HIDDEN_NAME, FORGOTTEN)}
        return labels.get(name) or computers.get(seat, quoted)

    return _told_apart([named(seat) for seat in seats])


def _told_apart(names: Sequence[Words], exempt: Collection[int | None] = ()) -> list[Words]:
    """Namesakes are given their seats' numbers."""
    folded = {seat: str(name).casefold() for seat, name in enumerate(names) if seat not in exempt}
    return [
        Message("{name} ({seat})", name=name, seat=seat + 1)
        if list(folded.values()).count(folded.get(seat, "")) > 1
        else name
        for seat, name in enumerate(names)
    ]
