"""What the lines of one round say, before any of it is played."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from cassino.game.errors import NotationError, RecordError
from cassino.game.moves import Move
from cassino.game.notation import read_named_move
from cassino.game.record.text import Line, blaming, error_at
from cassino.game.record.writer import deal_spans
from cassino.game.rules import Rules
from cassino.text import Plural, quoted

_HEADING = re.compile(r"(round|deal) ?([0-9]{1,4}) ?[:.]?", re.IGNORECASE | re.ASCII)
_LABELLED = re.compile(r"(dealer|table|points|(hand|draws) ?([0-9]))\b ?:? ?(.*)", re.IGNORECASE | re.ASCII)
_TURN_NUMBER = re.compile(r"^[0-9]{1,4} ?(?:[.)]|:(?= ))")
_BULLET = re.compile(r"^[-–•*] ")
_MOST_COMMAS = 200


@dataclass
class Outline:
    """`hands[deal, seat]` and `draws[seat]` count from 0. Each move comes with its line."""

    rules: Rules
    number: int
    line: int
    headed_deal: int | None = None
    facts: dict[str, Line] = field(default_factory=dict)
    hands: dict[tuple[int, int], Line] = field(default_factory=dict)
    draws: dict[int, Line] = field(default_factory=dict)
    moves: list[tuple[Move, int]] = field(default_factory=list)
    movers: dict[int, str] = field(default_factory=dict)
    """The name that is written before a move, by the move's index."""

    @property
    def is_blank(self) -> bool:
        return not (self.moves or self.hands or self.draws or self.facts.keys() - {"dealer"})

    def add(self, line: Line) -> None:
        if not (found := _LABELLED.fullmatch(line.text)):
            self._add_moves(line)
            return
        value = Line(line.number, found[4])
        if not found[2]:
            kept = self.facts.setdefault(found[1].lower(), value)
        elif found[2].lower() == "hand":
            kept = self.hands.setdefault((self._deal(), self.seat(found[3], line.number)), value)
        elif self.rules.draw:
            kept = self.draws.setdefault(self.seat(found[3], line.number), value)
        else:
            raise error_at(line.number, 'Cards are drawn only in a match with the tag [Draw "yes"].')
        if kept is not value:
            raise error_at(
                line.number,
                "{label} was given on line {number}. Is a heading missing?",
                label=found[1].capitalize(),
                number=kept.number,
            )

    def seat(self, written: str, line: int) -> int:
        seats = [str(seat + 1) for seat in range(self.rules.seats)]
        if written not in seats:
            raise error_at(
                line,
                "The seats are numbered 1 to {seats}, not {text}.",
                seats=seats[-1],
                text=quoted(written),
            )
        return seats.index(written)

    def start_deal(self, number: int, line: int) -> None:
        spans = deal_spans(self.rules)
        if not 1 <= number <= len(spans):
            raise RecordError(
                Plural(
                    "A round has {count} deal, so there is no deal {deal}.",
                    "A round has {count} deals, so there is no deal {deal}.",
                    len(spans),
                    deal=number,
                ),
                line,
            )
        due, made = spans[number - 1].start, len(self.moves)
        # A match that was counted out may list the deals that it never reached.
        if made > due or (made < due and not self.rules.count_out):
            raise error_at(
                line,
                "Deal {number} comes after {due} moves of the round, not {made}.",
                number=number,
                due=due,
                made=made,
            )
        self.headed_deal = number - 1

    def _deal(self) -> int:
        """The deal of the last heading or, in a round with no headings, that of the next move."""
        if self.headed_deal is not None:
            return self.headed_deal
        return sum(span.start <= len(self.moves) for span in deal_spans(self.rules)) - 1

    def _add_moves(self, line: Line) -> None:
        for written in _moves_in(_TURN_NUMBER.sub("", _BULLET.sub("", line.text))):
            with blaming(line.number):
                name, move = read_named_move(written)
            if name:
                self.movers[len(self.moves)] = name
            if len(self.moves) == self.rules.plays:
                raise error_at(
                    line.number,
                    "Round {number} has had all {plays} of its moves.",
                    number=self.number,
                    plays=self.rules.plays,
                )
            self.moves.append((move, line.number))


def _moves_in(text: str) -> Iterator[str]:
    """A bar parts two moves, and so does a comma or a slash that has a whole move on each side."""
    for between_bars in filter(str.strip, text.split("|")):
        move, *pieces = re.split("[,/]", between_bars, maxsplit=_MOST_COMMAS)
        for piece in pieces:
            if _is_a_move(piece) and _is_a_move(move):
                yield move
                move = piece
            else:
                move += f",{piece}"
        yield move


def _is_a_move(written: str) -> bool:
    try:
        read_named_move(written)
    except NotationError:
        return False
    return True


def outline_rounds(rules: Rules, lines: list[Line], most: int | None = None) -> list[Outline]:
    rounds: list[Outline] = []
    for line in lines:
        heading = _HEADING.fullmatch(line.text)
        if heading and heading[1].lower() == "round":
            if int(heading[2]) != len(rounds) + 1:
                raise error_at(
                    line.number,
                    "Round {number} comes next, not round {heading}.",
                    number=len(rounds) + 1,
                    heading=heading[2],
                )
            if most is not None and len(rounds) == most:
                raise RecordError(
                    Plural(
                        "Only a record of up to {count} round can be used here.",
                        "Only a record of up to {count} rounds can be used here.",
                        most,
                    ),
                    line.number,
                )
            rounds.append(Outline(rules, len(rounds) + 1, line.number))
            continue
        if not rounds:
            rounds.append(Outline(rules, 1, line.number))
        if heading:
            rounds[-1].start_deal(int(heading[2]), line.number)
        else:
            rounds[-1].add(line)
    return rounds
