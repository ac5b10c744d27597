"""Who sits where: the dealers, and the names that a typed record puts before its moves."""

from collections.abc import Mapping

from cassino.game.record.outline import Outline
from cassino.game.record.tags import player_tag
from cassino.game.record.text import Line, error_at
from cassino.text import quoted


class Seating:
    """`dealers` has one for each round. `names` are by seat: its tag's, or else the first on its moves."""

    def __init__(self, outlines: list[Outline], tags: Mapping[str, Line]) -> None:
        self._seats = seats = outlines[0].rules.seats
        self.names = {seat: tags[player_tag(seat)].text for seat in range(seats) if player_tag(seat) in tags}
        self._called: dict[str, set[int]] = {}
        for seat, name in self.names.items():
            self._called.setdefault(_folded(name), set()).add(seat)
        first = self._first_dealer(outlines[0])
        self.dealers = [(first + number) % seats for number in range(len(outlines))]
        for outline, dealer in zip(outlines, self.dealers, strict=True):
            self._check_movers(outline, dealer)
            self._check_dealer(outline, dealer)

    def seat_of(self, written: str) -> int | None:
        """By its number, or by a name that is one seat's alone."""
        numbers = {str(seat + 1): {seat} for seat in range(self._seats)}
        seats = numbers.get(written) or self._called.get(_folded(written), set())
        return min(seats) if len(seats) == 1 else None

    def _first_dealer(self, outline: Outline) -> int:
        stated = outline.facts.get("dealer")
        if stated and stated.text.isdecimal():
            return outline.seat(stated.text, stated.number)
        named = [(index + 1, name) for index, name in outline.movers.items()]
        for places_after, name in [(0, stated.text), *named] if stated else named:
            if len(seats := self._called.get(_folded(name), ())) == 1:
                return (min(seats) - places_after) % self._seats
        return self._seats - 1

    def _check_movers(self, outline: Outline, dealer: int) -> None:
        for index, name in outline.movers.items():
            seat = (dealer + 1 + index) % self._seats
            if seat not in self._called.setdefault(_folded(name), {seat}):
                raise error_at(
                    outline.moves[index][1],
                    "It is not the turn of {name} here. Is a move missing, or the dealer wrong?",
                    name=quoted(name),
                )
            self.names.setdefault(seat, name)

    def _check_dealer(self, outline: Outline, due: int) -> None:
        stated = outline.facts.get("dealer")
        if not stated:
            return
        named = None if stated.text.isdecimal() else self._called.get(_folded(stated.text))
        dealers = named or {outline.seat(stated.text, stated.number)}
        if due not in dealers:
            raise error_at(
                stated.number,
                "The deal passes to seat {due}, not seat {dealer}.",
                due=due + 1,
                dealer=min(dealers) + 1,
            )


def _folded(name: str) -> str:
    return " ".join(name.casefold().split())
