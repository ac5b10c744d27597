"""A round as one seat saw it happen: deals, moves and the count, ready for a page to play back."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from cassino.game.board import Board
from cassino.game.cards import SPADES, cards_in, codes
from cassino.game.count import CountLine, count_lines
from cassino.game.match import Match
from cassino.game.moves import Kind, Move
from cassino.game.narration import move_text, sums_text, taken_sets
from cassino.game.position import Build, build_on
from cassino.game.round import Round
from cassino.game.rules import Rules
from cassino.game.words import counted, listed


class BuildData(TypedDict):
    total: int
    cards: list[str]
    multiple: bool
    owners: list[int]


class PileData(TypedDict):
    cards: int
    spades: int
    scoring: list[str]
    sweeps: int


class _Event(TypedDict):
    step: int
    round: int
    text: str


class DealEvent(_Event):
    type: Literal["deal"]
    hand: list[str]
    table: list[str]
    cards: list[int]
    dealer: int
    deals_left: int
    call: str | None
    stock: NotRequired[int]


class _Description(TypedDict):
    text: str
    move: str
    kind: Kind
    card: str
    loose: list[str]
    builds: list[int]
    sets: list[list[str]]
    sums: str
    result: BuildData | None
    sweep: bool


class MoveEvent(_Description):
    type: Literal["move"]
    step: int
    round: int
    ply: int
    seat: int
    piles: list[PileData]
    earned: list[int]


class Leftovers(TypedDict):
    seat: int | None
    cards: list[str]


class CountEvent(_Event):
    type: Literal["count"]
    counted_out: bool
    leftovers: Leftovers
    lines: list[CountLine]
    points: list[int]
    scores: list[int]


Event = DealEvent | MoveEvent | CountEvent


def build_data(build: Build) -> BuildData:
    return {
        "total": build.total,
        "cards": codes(build.cards),
        "multiple": build.multiple,
        "owners": list(build.owners),
    }


def pile_data(board: Board, cards: int, sweeps: int) -> PileData:
    return {
        "cards": cards.bit_count(),
        "spades": (cards & SPADES).bit_count(),
        "scoring": codes(cards_in(cards & board.terms.scoring)),
        "sweeps": sweeps,
    }


def events(match: Match, seat: int, names: Sequence[str]) -> list[Event]:
    """This round's events. Until the seat has moved in it, the last round's ending comes first."""
    number = len(match.rounds)
    current = round_events(match, number, seat, names)
    if number == 1 or any(_is_move_by(seat, event) for event in current):
        return current
    previous = round_events(match, number - 1, seat, names)
    last_move = max(index for index, event in enumerate(previous) if _is_move_by(seat, event))
    return previous[last_move:] + current


def _is_move_by(seat: int, event: Event) -> bool:
    return event["type"] == "move" and event["seat"] == seat


def round_events(match: Match, number: int, seat: int, names: Sequence[str]) -> list[Event]:
    rules = match.rules
    later_deals = (len(rules.deal_sizes) - 1) * (rules.seats if rules.draw else 1)
    steps_a_round = rules.plays + later_deals + 2
    played = match.rounds[number - 1]
    teller = Teller(played.restarted(), number, seat, names)
    told = list(teller.tell(played.moves))
    for step, event in enumerate(told, start=(number - 1) * steps_a_round):
        event["step"] = step
    return told


@lru_cache(maxsize=8192)
def _described(
    rules: Rules,
    name: str,
    is_you: bool,
    move: Move,
    taken: tuple[Build, ...],
    left: Build | None,
    sweep: bool,
) -> _Description:
    """Each view tells its whole round again, so most of its moves have been described before."""
    sets = taken_sets(rules, move, list(taken)) if move.kind == "take" else []
    text = move_text(name, is_you, move, sets, left)
    return {
        "text": f"{text}: a sweep!" if sweep else f"{text}.",
        "move": str(move),
        "kind": move.kind,
        "card": str(move.card),
        "loose": codes(move.loose),
        "builds": list(move.builds),
        "sets": [[str(card) for part in parts for card in part.cards] for parts in sets],
        "sums": sums_text(sets),
        "result": build_data(left) if left else None,
        "sweep": sweep,
    }


class Teller:
    """Plays moves on a round, and tells them as one seat sees them. The caller numbers the steps."""

    def __init__(self, fresh: Round, number: int, seat: int, names: Sequence[str]) -> None:
        self.round = fresh
        self.number = number
        self.seat = seat
        self.names = names
        self.piles = [pile_data(fresh.board, 0, 0)] * fresh.rules.sides

    def tell(self, moves: Sequence[Move]) -> Iterator[Event]:
        yield self._deal([0] * self.round.rules.seats)
        yield from self.carry_on(moves)

    def carry_on(self, moves: Sequence[Move]) -> Iterator[Event]:
        for move in moves:
            received = list(self.round.deals_received)
            yield self._move(move)
            if self.round.deals_received != received:
                yield self._deal(received)
        if self.round.over:
            yield self._count()

    def _is_you(self, seat: int) -> bool:
        """People who share a device are all told of by name."""
        return seat == self.seat and self.names[seat] == "You"

    def _does(self, seat: int, verb: str) -> str:
        return f"You {verb}" if self._is_you(seat) else f"{self.names[seat]} {verb}s"

    def _side_name(self, side: int) -> str:
        rules = self.round.rules
        seats = [seat for seat in range(rules.seats) if rules.side_of(seat) == side]
        seats.sort(key=lambda seat: not self._is_you(seat))
        return " & ".join("you" if self._is_you(seat) else self.names[seat] for seat in seats)

    def _deal(self, before: list[int]) -> DealEvent:
        current, rules = self.round, self.round.rules
        sizes = [
            sum(rules.deal_sizes[old:new]) for old, new in zip(before, current.deals_received, strict=True)
        ]
        if all(sizes):
            text = f"{self._does(current.dealer, 'deal')} {sizes[0]} cards each."
        else:
            text = f"{self._does(sizes.index(1), 'draw')} a card."
        call = None if current.deals_left else rules.call
        deal: DealEvent = {
            "type": "deal",
            "step": 0,
            "round": self.number,
            "text": f"{text} {self._does(current.dealer, 'call')} “{call}”." if call else text,
            "hand": codes(current.dealing.deals[before[self.seat]][self.seat]) if sizes[self.seat] else [],
            "table": [] if current.moves else codes(current.dealing.table),
            "cards": sizes,
            "dealer": current.dealer,
            "deals_left": current.deals_left,
            "call": call,
        }
        if rules.draw:
            deal["stock"] = rules.plays - sum(sum(rules.deal_sizes[:got]) for got in current.deals_received)
        return deal

    def _move(self, move: Move) -> MoveEvent:
        rules, board = self.round.rules, self.round.board
        seat = board.turn
        is_take = move.kind == "take"
        taken = tuple(build_on(board, total) for total in move.builds) if is_take else ()
        self.round.replay(move)
        left = build_on(board, move.total) if move.total else None
        sweep = is_take and not (board.table or board.built)
        if is_take:
            side = rules.side_of(seat)
            self.piles = list(self.piles)
            self.piles[side] = pile_data(board, board.piles[side], board.sweeps[side])
        return {
            **_described(rules, self.names[seat], self._is_you(seat), move, taken, left, sweep),
            "type": "move",
            "step": 0,
            "round": self.number,
            "ply": (self.number - 1) * rules.plays + board.ply - 1,
            "seat": seat,
            "piles": self.piles,
            "earned": [board.points(side) for side in range(rules.sides)],
        }

    def _count(self) -> CountEvent:
        rules, board = self.round.rules, self.round.board
        cards = cards_in(board.table) if board.played_out() else ()
        taker = board.last_taker if board.played_out() and board.last_taker >= 0 else None
        points = list(self.round.points[: rules.sides])
        ending = "" if board.played_out() else f"{rules.target} is reached, so play stops. "
        if cards:
            receiver = "Nobody gets" if taker is None else self._does(taker, "get")
            ending = f"{receiver} the {counted(len(cards), 'leftover card')}. "
        shares = [f"{self._side_name(side)} {points[side]}" for side in range(rules.sides)]
        return {
            "type": "count",
            "step": 0,
            "round": self.number,
            "text": f"{ending}The count: {listed(shares)}.",
            "counted_out": not board.played_out(),
            "leftovers": {"seat": taker, "cards": codes(cards)},
            "lines": count_lines(self.round),
            "points": points,
            "scores": [self.round.scores_before[side] + points[side] for side in range(rules.sides)],
        }
