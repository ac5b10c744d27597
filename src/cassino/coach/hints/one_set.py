"""Mechanisms of the games in which a card that can take must."""

from collections.abc import Iterator

from cassino.coach.hints.case import LEAST_TENTHS, Case, Mechanism
from cassino.coach.hints.contrasts import totals
from cassino.coach.hints.sources import A_SWEEP, Pair
from cassino.coach.hints.threats import Aftermath
from cassino.game.cards import Card, Cards, codes
from cassino.players.search.traces import Trace


def traps(case: Case) -> Iterator[Mechanism]:
    """The better move leaves a table on which their next card may give the seat a sweep."""
    if not case.view.rules.must_take or case.view.rules.seats != 2:
        return

    def giving(after: Aftermath) -> dict[Card, Cards]:
        by_rank = {rank: after.sweeps_after(card) for rank, card in {c.rank: c for c in after.unseen}.items()}
        return {card: by_rank[card.rank] for card in after.unseen if by_rank[card.rank]}

    replies, fewer = giving(case.better), len(giving(case.played))
    if len(replies) <= fewer:
        return

    def swept(pair: Pair) -> int:
        takes = (take for take in pair.better.takes if take.ply == 2 and take.sweep)
        return sum(take.cards | A_SWEEP for take in takes if pair.better.move(1).card in replies)

    cards, forced = sorted(set().union(*replies.values())), all(map(case.better.must_take, replies))
    claim = totals.SetsUpSweep(*case.moves, codes(replies), case.known, forced, codes(cards), fewer)
    yield Mechanism(claim, "keeping", swept, merit=1.1, moves_shown=3)


def last_cards(case: Case) -> Iterator[Mechanism]:
    """The card that is kept for last has no choice, and the next seat sweeps what it leaves."""
    view, ply = case.view, case.view.rules.seats
    if not view.rules.must_take or case.known or len(view.hand) != 2:
        return
    if case.played.move.card == case.better.move.card:
        return

    def swept(trace: Trace) -> int:
        return sum(take.cards | A_SWEEP for take in trace.takes if take.ply == ply + 1 and take.sweep)

    fewer = case.tenths(lambda pair: swept(pair.better))
    for takes in (True, False):

        def lost(pair: Pair, takes: bool = takes) -> int:
            return swept(pair.played) if (pair.played.move(ply).kind == "take") == takes else 0

        if (tenths := case.tenths(lost)) - fewer >= LEAST_TENTHS:
            claim = totals.Cornered(*case.moves, takes, tenths, fewer)
            yield Mechanism(claim, "keeping", lost, merit=1.1, moves_shown=ply + 2)
