"""Mechanisms read from how the play-outs go on: their takes if they are perfect, or else the odds."""

from collections.abc import Callable, Iterator

from cassino.coach.hints.case import LEAST_TENTHS, Case, Mechanism, always
from cassino.coach.hints.contrasts import endings
from cassino.coach.hints.contrasts.endings import Subject
from cassino.coach.hints.sources import A_SWEEP, LAST, THE_LAST_TAKE, Pair
from cassino.coach.themes import Theme
from cassino.game.cards import Card, cards_in, codes, mask_of
from cassino.players.search.traces import Take, Trace

OUTCOME_ONLY = 0.15
"""The merit of saying what happens but not how: any cause that is large enough comes first."""

Event = tuple[str, str, bool, str, list[str]]
"""The fields of a `LaterTake`."""


def last_take(case: Case) -> Iterator[Mechanism]:
    if not case.solved:
        return
    played, better = case.pairs[0].played, case.pairs[0].better
    own = better.takes[-1] if better.takes else None
    wins_cards = better.leftovers & better.piles[case.side] and played.leftovers & ~played.piles[case.side]
    if not wins_cards and not (own and case.pairs[0].sources.get(LAST, 0) > 0):
        return
    taker, cards = _named(own) if own else (None, [])
    theirs = _named(played.takes[-1])[0] if played.takes else None
    claim = endings.LastTake(*case.moves, codes(cards_in(better.leftovers)), taker, cards, theirs)
    about = THE_LAST_TAKE | better.leftovers | (own.cards if own else 0)
    yield Mechanism(claim, "endgame", always(about), merit=1.1)


def deciding_takes(case: Case) -> Iterator[tuple[Event, Take]]:
    """In a solved deal, the seat's later takes after the better move, and theirs after the played."""
    pair = case.pairs[0]
    for ours, line in ((True, pair.better), (False, pair.played)) if case.solved else ():
        for take in line.takes:
            if take.ply and case.is_ours(take.seat) == ours:
                yield (*case.moves, ours, *_named(take)), take


def later_takes(case: Case) -> Iterator[Mechanism]:
    rules, side, pair = case.view.rules, case.side, case.pairs[0]
    for event, take in deciding_takes(case):
        ours, swung = case.is_ours(take.seat), pair.better.piles[side] & pair.played.piles[1 - side]
        line, other = (pair.better, pair.played) if ours else (pair.played, pair.better)
        if take.sweep and _sweeps(case, line, ours=ours) > _sweeps(case, other, ours=ours):
            yield Mechanism(endings.LaterSweep(*event), "endgame", always(A_SWEEP), merit=0.8)
        if prizes := take.cards & swung & mask_of(rules.scoring_cards):
            claim = endings.LaterPrize(*event, codes(cards_in(prizes)))
            yield Mechanism(claim, "endgame", always(take.cards), merit=0.8)
        for key, race in rules.races.items():
            among = race.tally.among or 0
            more, fewer = ((each.piles[side] & among).bit_count() for each in (pair.better, pair.played))
            if more > fewer:
                tips = endings.LaterRace(*event, key, more, fewer)
                yield Mechanism(tips, "endgame", always(take.cards), [key], merit=0.8)


def odds(case: Case) -> Iterator[Mechanism]:
    if case.known:
        return
    view, side = case.view, case.side

    def wins(card: Card) -> Callable[[Trace], int]:
        return lambda trace: trace.piles[side] & 1 << card

    in_sight = cards_in(mask_of(view.hand) | case.played.lying | case.played.won)
    outcomes: list[tuple[Subject, Card | None, Theme, Callable[[Trace], int]]] = [
        ("last take", None, "endgame", lambda trace: _last_take_wins(case, trace)),
        ("own sweep", None, "sweeps", lambda trace: A_SWEEP * bool(_sweeps(case, trace, ours=True))),
        ("their sweep", None, "sweeps", lambda trace: A_SWEEP * (not _sweeps(case, trace, ours=False))),
        *(("card", card, "points", wins(card)) for card in in_sight if case.prizes >> card & 1),
    ]
    for subject, card, theme, gain in outcomes:

        def gained(pair: Pair, gain: Callable[[Trace], int] = gain) -> int:
            return 0 if gain(pair.played) else gain(pair.better)

        played = case.tenths(lambda pair: gain(pair.played))  # noqa: B023
        better = case.tenths(lambda pair: gain(pair.better))  # noqa: B023
        if better - played >= LEAST_TENTHS:
            chances = (10 - played, 10 - better) if subject == "their sweep" else (played, better)
            claim = endings.Odds(*case.moves, subject, None if card is None else str(card), *chances)
            yield Mechanism(claim, theme, gained, merit=1.2 if subject == "last take" else OUTCOME_ONLY)


def _last_take_wins(case: Case, trace: Trace) -> int:
    return trace.leftovers & trace.piles[case.side] | THE_LAST_TAKE * (case.stakes.last_take_lead(trace) > 0)


def _sweeps(case: Case, trace: Trace, *, ours: bool) -> int:
    return sum(take.sweep for take in trace.takes if case.is_ours(take.seat) == ours)


def _named(take: Take) -> tuple[str, list[str]]:
    """The card that takes, and what it lifts."""
    return str(Card(take.card)), codes(cards_in(take.cards & ~(1 << take.card)))
