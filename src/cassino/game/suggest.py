"""A card's best take, and the cards that it could use. Both work on counts, so no table is too crowded."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from cassino.game import bits
from cassino.game.cards import HIGH_ACE, Card, Cards, mask_of
from cassino.game.engine.aims import Aims
from cassino.game.engine.board import Board
from cassino.game.engine.packed_moves import KIND_BITS, TAKE
from cassino.game.moves import Move, unpack
from cassino.game.position import Position, board_of, cards_moved, moves_alone
from cassino.game.rules import Rules
from cassino.game.sums.packing import Packer
from cassino.game.sums.unions import Unions

_MUST_BE_USED = 1 << 40


class Aim(NamedTuple):
    head: int
    total: int
    required: int
    bare: bool


class _Collector(Aims):
    def __init__(self) -> None:
        self.aims: list[Aim] = []

    def visit(self, board: Board, head: int, total: int, required: int, bare: bool) -> None:
        self.aims.append(Aim(head, total, required, bare))


def aims_of(position: Position, card: Card) -> list[Aim]:
    """Each take, build and raise that a card may try (see `aims`). None where it takes just one set."""
    if position.rules.must_take:
        return []
    board = board_of(position)
    collector = _Collector()
    collector.walk_takes(board, card)
    collector.walk_builds(board, card)
    return collector.aims


def _worth(rules: Rules, card: Card) -> int:
    """Points come first, then the prize rank, then cards, then the prize suit, then the prime."""
    family, prime = rules.family, rules.prime.worth[card] if rules.prime else 0
    worth = 8 * rules.points(card) + (family.prize_rank >> card & 1)
    return 256 * (1024 * worth + 16 + (family.prize_suit >> card & 1)) + prime


def best_take(position: Position, card: Card) -> Move | None:
    """The take with the most `_worth`. A sweep takes all there is, so it needs no weight of its own."""
    takes = _listed_takes(position, card)
    for aim in aims_of(position, card):
        loose = _best_loose(position, aim) if aim.total and aim.head & KIND_BITS == TAKE else None
        if loose is not None and (loose or aim.bare):
            takes.append(unpack(aim.head, mask_of(loose)))

    def worth(take: Move) -> int:
        return sum(_worth(position.rules, taken) for taken in cards_moved(position, take))

    return max(takes, key=worth, default=None)


def _listed_takes(position: Position, card: Card) -> list[Move]:
    """Those of a card that has no value or takes just one set, which are few enough to list."""
    if position.rules.value(card) and not position.rules.must_take:
        return []
    return [move for move in moves_alone(position, card) if move.kind == "take"]


def _best_loose(position: Position, aim: Aim) -> list[Card] | None:
    rules = position.rules
    worst_first = sorted(position.table, key=lambda loose: _worth(rules, loose))
    by_value: list[list[Card]] = [[] for _ in range(HIGH_ACE + 1)]
    for loose in worst_first:
        by_value[rules.value(loose)].append(loose)
    losses = [
        [*accumulate((_worth(rules, loose) for loose in alike), initial=0), _MUST_BE_USED]
        for alike in by_value
    ]
    counts = bits.counts_of(mask_of(loose for loose in position.table if rules.value(loose)))
    unused = counts + aim.required - sum(Packer(aim.total, losses).pack(counts + aim.required))
    if bits.excess(unused, counts):
        return None
    values = range(1, HIGH_ACE + 1)
    return [loose for value in values for loose in by_value[value][unused // bits.unit(value) & 7 :]]


class Reach(NamedTuple):
    """What the legal moves of one card use between them."""

    loose: Cards
    builds: tuple[int, ...]
    kinds: frozenset[str]


def reach_of(position: Position, moves: Sequence[Move]) -> Reach:
    """The same as `reach`, and quicker, given all of a card's legal moves."""
    totals = {total for move in moves for total in (*move.builds, move.total)} if position.builds else ()
    return Reach(
        tuple(sorted({card for move in moves for card in move.loose})),
        tuple(build.total for build in position.builds if build.total in totals),
        frozenset([move.kind for move in moves]),
    )


def reach(position: Position, card: Card) -> Reach:
    rules = position.rules
    if rules.must_take:
        return reach_of(position, moves_alone(position, card))
    board = board_of(position)
    counts = bits.counts_of(board.table & board.rulebook.valued)
    values = {rules.value(loose) for loose in position.table} - {0}
    finder = Unions(1)
    loose: set[Card] = set()
    builds: set[int] = set()
    kinds = {"trail"} if Aims().can_trail(board, card) else set()
    for head, total, required, bare in aims_of(position, card):
        if total:
            units = {value: bits.unit(value) for value in values}
            usable = {
                value for value, one in units.items() if finder.find(counts - one, required + one, total)
            }
            used = [other for other in position.table if rules.value(other) in usable]
        else:
            used = [other for take in _listed_takes(position, card) for other in take.loose]
        if used or (bare and finder.find(0, required, total)):
            move = unpack(head, 0)
            loose.update(used)
            builds.update(
                build.total for build in position.builds if build.total in (*move.builds, move.total)
            )
            kinds.add(move.kind)
    return Reach(tuple(sorted(loose)), tuple(sorted(builds)), frozenset(kinds))
