"""Measure what the strategy lessons quote: python benchmarks/strategy.py [ROUNDS]

Medium plays itself in ROUNDS single rounds of classic. Its play never changes, so neither do the figures.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from cassino.coach.lessons.positions import medium_round
from cassino.coach.set_position import CLASSIC_ROUND, SEATS
from cassino.game.cards import Card
from cassino.game.moves import Move
from cassino.game.position import Build, Position, build_of, cards_moved
from cassino.game.round import Round
from cassino.lab.arena.tally import Mean

Sample = tuple[str, float]
"""A figure's name, and one case of it. Yes and no are 100 and 0."""


class Turn(NamedTuple):
    before: Position
    move: Move
    after: Position
    unseen: list[Card]
    """To the seat that moved."""

    @property
    def won(self) -> tuple[Card, ...]:
        return cards_moved(self.before, self.move) if self.move.kind == "take" else ()

    @property
    def sweeps(self) -> bool:
        return not (self.after.table or self.after.builds)


def turns_in(played: Round) -> Iterator[Turn]:
    again, unseen = played.restarted(), set(CLASSIC_ROUND.family.pack) - set(played.dealing.table)
    for move in played.moves:
        before = again.position()
        yield Turn(before, move, before.after(move), list(unseen - set(before.hand)))
        unseen.remove(move.card)
        again.replay(move)


def samples(played: Round) -> Iterator[Sample]:
    turns = list(turns_in(played))
    winners = {card: seat for seat in SEATS for card in played.pile(seat).cards}
    for ply, turn in enumerate(turns[:-1]):
        yield from _of_the_table_left(turn, turns[ply + 1])
        if turn.move.card.rank == "A" and not turn.won:
            how = "built with" if turn.move.total else "trailed"
            yield f"points: % lost, of aces {how}", 100 * (winners[turn.move.card] != turn.before.seat)
        if turn.move.kind == "trail":
            yield from _of_a_trail(turn, turns[ply + 1], winners)
        elif turn.move.kind == "build" and not build_of(turn.before, turn.move.total):
            build = build_of(turn.after, turn.move.total)
            assert build
            yield from _of_a_build(turn, build, turns[ply + 1 :])
        elif turn.won and not turn.move.builds:
            yield "building: cards in a take with no build", len(turn.won)
    yield from _of_the_count(played)


def _of_the_table_left(turn: Turn, reply: Turn) -> Iterator[Sample]:
    values = [CLASSIC_ROUND.value(card) for card in turn.after.table]
    if values and not turn.after.builds and (len(values) == 1 or (all(values) and sum(values) <= 10)):
        yield "sweeps: % swept, of tables that are one card or add up to 10 or less", 100 * reply.sweeps


def _of_a_trail(turn: Turn, reply: Turn, winners: dict[Card, int]) -> Iterator[Sample]:
    card = turn.move.card
    lost = 100 * (winners[card] != turn.before.seat)
    used = 100 * (card in cards_moved(reply.before, reply.move))
    kind = "an ace to 6" if 1 <= CLASSIC_ROUND.value(card) <= 6 else "a higher card"
    yield f"trailing: % taken or built on at once, of trails of {kind}", used
    planned = any(other.rank == card.rank for other in turn.after.hand)
    yield f"keeping: % lost, of cards trailed with {'a' if planned else 'no'} twin kept in hand", lost


def _of_a_build(turn: Turn, build: Build, later: list[Turn]) -> Iterator[Sample]:
    take = next(each for each in later if build.cards[0] in each.won)
    lost = take.before.seat != turn.before.seat
    if not lost:
        yield "building: cards in the take of one's own build", len(take.won)
    yield "building: % won, of all builds", 100 * (not lost)
    if not build.multiple:
        at_risk = any(CLASSIC_ROUND.value(card) == build.total for card in turn.unseen)
        yield f"guarding: % lost, of single builds with {'a' if at_risk else 'no'} taker unseen", 100 * lost


def _of_the_count(played: Round) -> Iterator[Sample]:
    assert played.last_taker is not None
    own, other = (
        len(played.pile(seat, with_leftovers=False).cards)
        for seat in (played.last_taker, 1 - played.last_taker)
    )
    left = len(played.leftovers or ())
    yield "taking: % of rounds whose piles end 28-24 or closer", 100 * (abs(own + left - other) <= 4)
    if own + left != other:
        ahead = played.last_taker if own + left > other else 1 - played.last_taker
        won = played.points[ahead] > played.points[1 - ahead]
        yield "taking: % of rounds won, by the side with most cards", 100 * won
    yield "endgame: cards left over", left
    yield (
        "endgame: % of rounds in which the leftovers decide most cards",
        100 * (abs(own - other) <= left > 0),
    )


def main(rounds: int) -> None:
    figures: dict[str, Mean] = defaultdict(Mean)
    for number in range(1, rounds + 1):
        for name, value in samples(medium_round(number)):
            figures[name].add(value)
    for name, mean in sorted(figures.items()):
        print(f"{name}: {mean.value:.1f} ± {mean.margin or 0:.1f} ({mean.count:,} cases)")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
