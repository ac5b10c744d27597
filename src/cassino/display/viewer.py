"""Whom a table is shown to."""

from collections.abc import Sequence
from dataclasses import dataclass

from cassino.text import InContext, Language, Message, Words

YOU = InContext("name of one's own seat", "You")


def computer_names(seats: Sequence[int]) -> dict[int, Message]:
    """Where there is no bird: in a lesson, a puzzle or the terminal. Several are numbered."""
    if len(seats) == 1:
        return {seats[0]: Message("Computer")}
    return {seat: Message("Computer {number}", number=number) for number, seat in enumerate(seats, start=1)}


@dataclass(frozen=True)
class Viewer:
    seat: int
    names: Sequence[Words]
    """By seat."""
    language: Language
    by_name: bool = False
    """Whether their own seat is told of by name too, as on a shared device, and not as "you"."""

    def is_you(self, seat: int) -> bool:
        return seat == self.seat and not self.by_name

    def name_of(self, seat: int) -> Words:
        return YOU if self.is_you(seat) else self.names[seat]

    def say(self, words: Words) -> str:
        return self.language.say(words)
