"""An error's two lines, played out for the table to show."""

from collections.abc import Iterator, Sequence

from typing_extensions import TypedDict

from cassino.coach.reviews.review import lines_of
from cassino.display.events import Teller, events
from cassino.display.table import TableView, table_view
from cassino.display.viewer import Viewer
from cassino.game.families.family import Sweeps
from cassino.game.moves import Move
from cassino.game.round import Round
from cassino.hosting.errors import OutOfStepError
from cassino.hosting.reviews.reading import Reading
from cassino.text import Joined, Language, Message, Plural, Words, listed
from cassino.web.reviews.steps import viewer_of


class Haul(TypedDict):
    side: str
    won: str


class ShownLine(TypedDict):
    end: TableView
    hauls: list[Haul]


class ShownLines(TypedDict):
    """No view holds another seat's hand, so these may be shown while a daily is open."""

    start: TableView
    played: ShownLine
    best: ShownLine
    real: bool
    """Whether the cards are the match's own, and not one likely deal."""


def lines_at(reading: Reading, step: int, language: Language) -> ShownLines:
    lines = lines_of(reading.require_judged(step))
    if lines is None:
        raise OutOfStepError(Message("The coach has no line to show for that move."))
    viewer, match = viewer_of(reading, language), reading.record.match.before(step)
    before, so_far = match.rounds[-1], events(match, viewer)

    def shown(moves: Sequence[Move]) -> ShownLine:
        played = lines.start(before.view(viewer.seat))
        told = list(Teller(played, len(match.rounds), viewer).carry_on(moves))
        for number, event in enumerate(told, start=so_far[-1]["step"] + 1):
            event["step"] = number
        end = table_view(str(reading.key), played, viewer, so_far + told, levels=reading.levels, paused=True)
        return ShownLine(end=end, hauls=list(_hauls(before, played, viewer)))

    start = table_view(str(reading.key), before, viewer, so_far, levels=reading.levels)
    return ShownLines(start=start, played=shown(lines.played), best=shown(lines.better), real=lines.real)


def _hauls(before: Round, after: Round, viewer: Viewer) -> Iterator[Haul]:
    """The viewer's side first."""
    rules = after.rules
    for side in sorted(range(rules.sides), key=lambda side: side != rules.side_of(viewer.seat)):
        names = Joined(" & ", map(viewer.name_of, range(side, rules.seats, rules.sides)))
        yield Haul(side=viewer.say(names), won=viewer.say(_won(before, after, side)))


def _won(before: Round, after: Round, side: int) -> Words:
    if after.over:
        return Plural("{count} point in the round", "{count} points in the round", after.side_points[side])
    had, has = before.pile(side), after.pile(side)
    cards = [card for card in has.cards if card not in had.cards]
    if not cards:
        return Message("no cards")
    won = Plural("{count} card", "{count} cards", len(cards))
    rules = after.rules
    extras: list[Words] = [
        card.label for card in cards if rules.points(card) or rules.family.prize_rank >> card & 1
    ]
    if sweeps := has.sweeps - had.sweeps:
        extras += [line.tally.counted(sweeps) for line in rules.count if isinstance(line, Sweeps)]
    return Message("{cards}, with {extras}", cards=won, extras=listed(extras)) if extras else won
