"""A position: all that decides which moves a seat may make."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from numbers import Integral

from cassino.game.cards import RANKS, Card, Cards, cards_in, mask_of, repeated
from cassino.game.engine.board import Board
from cassino.game.engine.move_stack import MoveStack
from cassino.game.engine.rulebook import rulebook_of
from cassino.game.errors import PositionError, TooManyMovesError
from cassino.game.moves import Move, totals_in, unpack
from cassino.game.rules import Rules
from cassino.game.sums.sets import split
from cassino.text import Message

MOST_MOVES = 100_000
_USUAL_MOST_MOVES = 256


@dataclass(frozen=True)
class Build:
    total: int
    cards: Cards
    multiple: bool
    owners: tuple[int, ...]


@dataclass(frozen=True)
class Position:
    rules: Rules
    seat: int
    hand: Cards
    table: Cards
    builds: tuple[Build, ...]
    sweep_counts: bool = field(default=True, kw_only=True)
    """Whether emptying the table with the next move would be a sweep."""

    def legal_moves(self, most: int = MOST_MOVES) -> list[Move]:
        """Every legal move once. A crowded table can have billions: past `most`, this raises an error."""
        board = board_of(self)
        for width in (min(most, _USUAL_MOST_MOVES), most):
            stack = MoveStack(width, 1, width + 1, False)
            stack.generate(board)
            if not stack.cut:
                return [unpack(*stack.move(index)) for index in range(stack.size)]
        raise TooManyMovesError(Message("This position has more than {most} legal moves.", most=most))

    def after(self, move: Move) -> "Position":
        """The same seat's position once it has made a legal move."""
        board = board_of(self)
        board.play(*move.packed)
        return position_on(board, self.rules, self.seat)


def moves_alone(position: Position, card: Card) -> list[Move]:
    """What a card could do with the loose cards, were it the whole hand."""
    return Position(position.rules, position.seat, (card,), position.table, ()).legal_moves()


def build_of(position: Position, total: int) -> Build | None:
    return next((build for build in position.builds if build.total == total), None)


def cards_moved(position: Position, move: Move) -> Cards:
    """The played card and all that goes with it, to a pile or into a build."""
    built = (card for build in position.builds if build.total in move.builds for card in build.cards)
    return (move.card, *move.loose, *built)


def owned_totals(position: Position) -> list[int]:
    return [build.total for build in position.builds if position.seat in build.owners]


def board_of(position: Position) -> Board:
    board = Board(rulebook_of(position.rules), position.seat, mask_of(position.table))
    board.set_hand(position.seat, mask_of(position.hand))
    if not position.sweep_counts:
        board.bar_sweeps()
    for build in position.builds:
        board.set_build(build.total, mask_of(build.cards), build.multiple, mask_of(build.owners))
    return board


def position_on(board: Board, rules: Rules, seat: int) -> Position:
    hand, table = cards_in(board.hands[seat]), cards_in(board.table)
    return Position(rules, seat, hand, table, builds_on(board), sweep_counts=board.sweep_counts())


def builds_on(board: Board) -> tuple[Build, ...]:
    return tuple(build_on(board, total) for total in totals_in(board.built)) if board.built else ()


def build_on(board: Board, total: int) -> Build:
    owners = tuple(seat for seat, owned in enumerate(board.owned) if owned >> total & 1)
    return Build(
        total, cards_in(board.cards_in_builds(1 << total)), bool(board.multiple >> total & 1), owners
    )


def check_seat(rules: Rules, seat: int) -> None:
    if not (isinstance(seat, Integral) and 0 <= seat < rules.seats):
        raise PositionError(
            Message(
                "There is no seat {seat}: the seats are 0 to {last}.", seat=repr(seat), last=rules.seats - 1
            )
        )


def check_in_pack(rules: Rules, cards: Iterable[Card]) -> None:
    for card in cards:
        if card not in rules.taking.values:
            raise PositionError(not_in_pack(rules, card))


def not_in_pack(rules: Rules, card: Card) -> Message:
    """People write a court by what it counts, so this names the card that they may have meant."""
    value = RANKS.index(card.rank) + 1
    meant = next(each for each in rules.family.pack if rules.value(each) == value and each.suit == card.suit)
    return Message(
        "There is no {card} in this pack. The card that counts {value} is written {meant}.",
        card=str(card),
        value=value,
        meant=str(meant),
    )


def check_position(position: Position) -> None:
    """Refuse a position, given from outside, that no round could reach."""
    rules = position.rules
    check_seat(rules, position.seat)
    built = [card for build in position.builds for card in build.cards]
    if twice := repeated([*position.hand, *position.table, *built]):
        raise PositionError(f"The {twice.label} is in two places.")
    check_in_pack(rules, [*position.hand, *position.table])
    if position.builds and not rules.builds:
        raise PositionError(f"There are no builds in {rules.family.title}.")
    for build in position.builds:
        if build is not build_of(position, build.total):
            raise PositionError(
                f"The table holds one build of each total, but there are two of {build.total}."
            )
        _check_build(rules, build)
    if not rulebook_of(rules).can_keep(mask_of(position.hand), mask_of(owned_totals(position))):
        raise PositionError(f"Seat {position.seat} owns a build but holds no card to take it.")


def _check_build(rules: Rules, build: Build) -> None:
    if not 1 <= build.total <= rules.highest_build:
        raise PositionError(f"A build's total is from 1 to {rules.highest_build}, not {build.total}.")
    sets = split([rules.value(card) for card in build.cards], build.total)
    if not sets or len(build.cards) < 2:
        raise PositionError(f"The build of {build.total} is not two or more cards in sets of {build.total}.")
    if build.multiple != (len(sets) > 1):
        raise PositionError(
            f"The build of {build.total} is multiple only if it has several sets, and then always."
        )
    if not build.owners:
        raise PositionError(f"The build of {build.total} has no owner.")
    for owner in build.owners:
        check_seat(rules, owner)
