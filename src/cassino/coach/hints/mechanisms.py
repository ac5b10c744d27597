"""The ways in which one move can be worse than another. Each finder yields those that are true."""

from collections import Counter
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from cassino.coach.hints import contrasts
from cassino.coach.hints.contrasts import Contrast, Instead, Subject
from cassino.coach.hints.reasons import can_be_raised
from cassino.coach.hints.sources import A_SWEEP, Pair
from cassino.coach.hints.threats import Aftermath
from cassino.coach.themes import Theme
from cassino.game.cards import ALL_CARDS, Card, cards_in, codes, mask_of
from cassino.game.legality import why_illegal
from cassino.game.moves import Move, unpack
from cassino.game.position import Build, Position, build_of, cards_moved
from cassino.game.suggest import best_take, reach
from cassino.game.view import View
from cassino.players.search.traces import Take, Trace

_PLANS_TRIED = 3
_LEAST_TENTHS = 2  # A smaller difference between two chances may be the sample's noise.
_CLEARLY_MORE = 1.25
_OUTCOME_ONLY = 0.3  # To say what happens teaches less than to say how.


class Mechanism(NamedTuple):
    claim: Contrast
    theme: Theme
    about: Callable[[Pair], int]
    """The mask of the cards that it moves in a pair of play-outs; 0 where it does not come about."""
    sources: Container[str] | None = None
    """Those that its words speak of, if not all."""
    merit: float = 1
    """How well it teaches, which decides between reasons that account for about as much."""
    shown_in: Callable[[Pair], object] = bool
    """Narrows the deals that may show it, where its words give one example of several."""


@dataclass(frozen=True)
class Case:
    """Two moves to compare, and their play-outs."""

    view: View
    played: Aftermath
    better: Aftermath
    pairs: list[Pair]
    known: bool
    solved: bool

    @property
    def moves(self) -> tuple[str, str]:
        return str(self.played.move), str(self.better.move)

    @property
    def side(self) -> int:
        return self.view.rules.side_of(self.view.seat)

    def is_ours(self, seat: int) -> bool:
        return self.view.rules.side_of(seat) == self.side

    def replies(self, trace: Trace) -> list[Take]:
        """The other sides' takes before the seat's next turn."""
        return [
            take for take in trace.takes if take.ply < self.view.rules.seats and not self.is_ours(take.seat)
        ]

    def lost(self, trace: Trace, cards: int) -> int:
        """All that goes with these cards, if another side takes them."""
        takes = (take for take in trace.takes if take.cards & cards and not self.is_ours(take.seat))
        return next((take.cards for take in takes), 0)

    def tenths(self, happens: Callable[[Pair], object]) -> int:
        return round(10 * sum(bool(happens(pair)) for pair in self.pairs) / len(self.pairs))


def _sweeps(case: Case) -> Iterator[Mechanism]:
    if case.view.rules.sweeps == "unscored":
        return
    if not case.better.lying and case.played.lying:
        yield Mechanism(
            contrasts.MissesSweep(*case.moves), "sweeps", lambda _: case.better.won | A_SWEEP, merit=1.2
        )
    takers, fewer = case.played.sweepers(), len(case.better.sweepers())
    if len(takers) > fewer:

        def swept(pair: Pair) -> int:
            return sum(take.cards | A_SWEEP for take in pair.played.takes if take.ply == 1 and take.sweep)

        claim = contrasts.LeavesSweep(*case.moves, codes(takers), case.known, fewer)
        yield Mechanism(claim, "sweeps", swept, merit=1.2)


def _wins_at_once(case: Case) -> Iterator[Mechanism]:
    rules, missed = case.view.rules, case.better.won & ~case.played.won
    scoring = missed & mask_of(rules.scoring_cards)
    for cards in filter(None, (scoring & case.played.lying, scoring & ~case.played.lying)):
        yield Mechanism(
            contrasts.WinsNow(*case.moves, codes(cards_in(cards))), "points", _always(cards), merit=1.3
        )
    for key, race in rules.races.items():
        more, fewer = (
            (each.won & (race.tally.among or 0)).bit_count() for each in (case.better, case.played)
        )
        if more > fewer:
            yield Mechanism(
                contrasts.TakesMore(*case.moves, key, more, fewer), "taking", _always(missed), [key]
            )


def _always(cards: int) -> Callable[[Pair], int]:
    return lambda _: cards


def _exposed_cards(case: Case) -> Iterator[Mechanism]:
    rules = case.view.rules
    for card in cards_in(case.played.lying & (mask_of(rules.scoring_cards) | rules.family.prize_suit)):
        takers, fewer = case.played.takers(1 << card), len(case.better.takers(1 << card))
        if len(takers) <= fewer or _exposes_as_much(case, card, len(takers)):
            continue

        def lost(pair: Pair, card: Card = card) -> int:
            return case.lost(pair.played, 1 << card) & 1 << card

        def at_once(pair: Pair, card: Card = card) -> bool:
            return any(take.cards >> card & 1 for take in case.replies(pair.played))

        if any(map(at_once, case.pairs)):
            claim = contrasts.Exposes(*case.moves, str(card), codes(takers), case.known, fewer)
            theme: Theme = "points" if rules.points(card) else "trailing"
            stark = rules.points(card) and 2 * fewer <= len(takers)
            yield Mechanism(claim, theme, lost, merit=1.3 if stark else 0.6, shown_in=at_once)


def _exposes_as_much(case: Case, card: Card, takers: int) -> bool:
    """Whether the better move lays down a card that is worth more, or as much and as easily taken."""
    rules, laid = case.view.rules, case.better.move.card
    worth, its_worth = ((rules.points(each), rules.family.prize_suit >> each & 1) for each in (card, laid))
    if case.better.won or laid == card or its_worth < worth:
        return False
    return its_worth > worth or len(case.better.takers(1 << laid)) >= takers


def _feeding(case: Case) -> Iterator[Mechanism]:
    played, better = case.played, case.better
    if played.cards_on_offer() <= better.cards_on_offer():
        return
    fed = {
        card
        for card in played.unseen
        if played.most_for(card).bit_count() > better.most_for(card).bit_count()
    }

    def taken_by(cards: Container[int]) -> Callable[[Pair], int]:
        return lambda pair: sum(take.cards for take in case.replies(pair.played) if take.card in cards)

    # A card can always be taken by its own rank, so only a larger take makes an example.
    examples = [card for card in sorted(fed) if played.most_for(card).bit_count() > 1]
    if ranks := [list(alike) for _, alike in groupby(examples, lambda card: card.rank)]:

        def cost(takers: list[Card]) -> float:
            taken = taken_by(takers)
            return sum(sum(pair.split(cards).values()) for pair in case.pairs if (cards := taken(pair)))

        takers = max(ranks, key=cost)
        cards, fewer = played.most_for(takers[0]), better.most_for(takers[0]).bit_count()
        claim = contrasts.Feeds(*case.moves, codes(takers), case.known, codes(cards_in(cards)), fewer)
        yield Mechanism(claim, "trailing", taken_by(examples), merit=0.9, shown_in=taken_by(takers))
    more, fewer = (len(after.takers(0)) for after in (played, better))
    if more >= _CLEARLY_MORE * fewer and more > fewer:
        yield Mechanism(
            contrasts.OpensTable(*case.moves, more, fewer, case.known), "trailing", taken_by(fed), merit=0.5
        )


def _own_builds(case: Case) -> Iterator[Mechanism]:
    view = case.view

    def own(after: Aftermath) -> list[Build]:
        return [build for build in after.position.builds if view.seat in build.owners]

    def danger(after: Aftermath, build: Build) -> tuple[int, bool]:
        return len(after.takers(mask_of(build.cards))), can_be_raised(view, after.unseen, build)

    others = [danger(case.better, build) for build in own(case.better)]
    for build in own(case.played):
        cards, (number, raisable) = mask_of(build.cards), danger(case.played, build)
        if not all(
            other != (number, raisable) and other[0] <= number and other[1] <= raisable for other in others
        ):
            continue
        instead: Instead = (
            "takes it" if cards & case.better.won == cards else "safer" if others else "no build"
        )
        if instead == "safer" and not case.better.move.total:
            continue

        def taken(pair: Pair, cards: int = cards) -> int:
            return sum(take.cards for take in case.replies(pair.played) if take.cards & cards)

        def raised(pair: Pair, cards: int = cards, total: int = build.total) -> int:
            replies = (unpack(*move) for move in pair.played.packed[1 : view.rules.seats])
            was_raised = any(move.kind == "raise" and total in move.builds for move in replies)
            return case.lost(pair.played, cards) if was_raised else 0

        if number:
            takers = codes(case.played.takers(cards))
            claim = contrasts.RisksBuild(*case.moves, build.total, takers, case.known, instead)
            yield Mechanism(claim, "guarding", taken, merit=1.4)
        if raisable:
            claim = contrasts.RisksBuild(*case.moves, build.total, [], case.known, instead)
            yield Mechanism(claim, "guarding", raised, merit=1.4)


def _their_builds(case: Case) -> Iterator[Mechanism]:
    for build in case.view.builds:
        spared = build_of(case.played.position, build.total) == build
        if spared and build.total in case.better.move.builds and not any(map(case.is_ours, build.owners)):

            def lost(pair: Pair, cards: int = mask_of(build.cards)) -> int:
                return case.lost(pair.played, cards)

            theme: Theme = "taking" if case.better.won else "building"
            yield Mechanism(contrasts.SparesBuild(*case.moves, build.total), theme, lost, merit=1.3)


def _plans(case: Case) -> Iterator[Mechanism]:
    for plan in _likely_plans(case):
        before_take = case.better.position.after(plan[0]) if plan[1:] else case.better.position
        taker, cards = plan[-1].card, mask_of(cards_moved(before_take, plan[-1])[1:])
        if _is_open(case.played, plan, cards):
            continue
        if not _outweighs(case.view, cards | 1 << taker | case.better.won, case.played.won):
            continue
        if case.played.move.card == taker and not _outweighs(case.view, cards | 1 << taker, case.played.won):
            continue

        def won(pair: Pair, cards: int = cards) -> int:
            takes = (take for take in pair.better.takes if take.seat == case.view.seat)
            return next(
                (take.cards | A_SWEEP * take.sweep for take in takes if take.cards & cards == cards), 0
            )

        claim = contrasts.Prepares(*case.moves, list(map(str, plan)), codes(cards_in(cards)))
        yield Mechanism(claim, "building" if case.better.move.total else "keeping", won, merit=1.1)


def _likely_plans(case: Case) -> Iterator[list[Move]]:
    """What the seat most often does next after the better move, as it would go on an unchanged table."""
    position, ply = case.better.position, case.view.rules.seats
    nexts = Counter(pair.better.packed[ply] for pair in case.pairs if len(pair.better.packed) > ply)
    builds = [
        move for move in (unpack(*packed) for packed, _ in nexts.most_common(_PLANS_TRIED)) if move.total
    ]
    for take in filter(None, (best_take(position, card) for card in position.hand)):
        yield [take]
    for build in builds:
        if not why_illegal(position, build):
            built = position.after(build)
            for take in filter(None, (best_take(built, card) for card in built.hand)):
                if build.total in take.builds:
                    yield [build, take]


def _is_open(played: Aftermath, plan: list[Move], cards: int) -> bool:
    """Whether the played move might leave the same cards to be won as quickly."""
    position = played.position
    takers = [card for card in position.hand if card.rank == plan[-1].card.rank]
    if not takers:
        return False
    if plan[1:]:
        return (cards & ~played.lying).bit_count() <= 1 and not cards & played.won
    reached = reach(position, takers[0])
    built = (card for build in position.builds if build.total in reached.builds for card in build.cards)
    return not cards & ~mask_of([*reached.loose, *built])


def _outweighs(position: Position, cards: int, others: int) -> bool:
    def weight(mask: int) -> tuple[int, int]:
        return sum(map(position.rules.points, cards_in(mask))), mask.bit_count()

    return weight(cards) > weight(others)


def _holding(case: Case) -> Iterator[Mechanism]:
    card, other = case.played.move.card, case.better.move.card
    if case.known or card.rank == other.rank:
        return

    def won_by(trace: Trace, taker: Card) -> int:
        return sum(take.cards | A_SWEEP * take.sweep for take in trace.takes if take.card == taker)

    in_sight = mask_of(case.better.position.hand) | case.better.lying
    for prize in cards_in(
        in_sight & mask_of(case.view.rules.scoring_cards) & ~case.played.won & ~(1 << card)
    ):

        def won(pair: Pair, prize: Card = prize) -> int:
            return won_by(pair.better, card) & 1 << prize

        if (tenths := case.tenths(won)) >= _LEAST_TENTHS:
            yield Mechanism(contrasts.Holds(*case.moves, tenths, str(prize), 0), "keeping", won, merit=0.9)
    if not case.played.move.kind == case.better.move.kind == "trail":
        return

    def caught(pair: Pair) -> int:
        return won_by(pair.better, card)

    more, fewer = case.better.catches(card), case.played.catches(other)
    if more >= _CLEARLY_MORE * fewer and more > fewer + 1:
        yield Mechanism(contrasts.Catches(*case.moves, more, fewer), "keeping", caught, merit=0.7)
    tenths, fewer = case.tenths(caught), case.tenths(lambda pair: won_by(pair.played, other))
    if tenths - fewer >= _LEAST_TENTHS:
        yield Mechanism(contrasts.Holds(*case.moves, tenths, None, fewer), "keeping", caught, merit=0.6)


def _outcomes(case: Case) -> Iterator[Mechanism]:
    """How things end, for when no nearer cause stands out."""
    view, side = case.view, case.side

    def sweeps(trace: Trace, *, ours: bool) -> int:
        return sum(take.sweep for take in trace.takes if case.is_ours(take.seat) == ours)

    def wins(card: Card) -> Callable[[Trace], int]:
        return lambda trace: trace.piles[side] & 1 << card

    in_sight = mask_of(view.hand) | case.played.lying | case.played.won
    in_play = cards_in(in_sight | (mask_of(case.played.unseen) if case.solved else 0))
    outcomes: list[tuple[Subject, Card | None, Theme, Callable[[Trace], int]]] = [
        ("last take", None, "endgame", lambda trace: trace.leftovers & trace.piles[side]),
        ("own sweep", None, "sweeps", lambda trace: A_SWEEP * bool(sweeps(trace, ours=True))),
        ("their sweep", None, "sweeps", lambda trace: A_SWEEP * (not sweeps(trace, ours=False))),
        *(("card", card, "points", wins(card)) for card in in_play if view.rules.points(card)),
    ]
    for subject, card, theme, gain in outcomes:

        def gained(pair: Pair, gain: Callable[[Trace], int] = gain) -> int:
            return 0 if gain(pair.played) else gain(pair.better)

        merit = 1.2 if subject == "last take" else _OUTCOME_ONLY
        if case.solved:
            pair = case.pairs[0]
            cards = gained(pair) & ALL_CARDS
            if subject == "last take" and not pair.played.leftovers:
                continue
            claim: Contrast = contrasts.BestPlay(*case.moves, subject, codes(cards_in(cards)))
            yield Mechanism(claim, "endgame", gained, merit=merit)
            continue
        played = case.tenths(lambda pair: gain(pair.played))  # noqa: B023
        better = case.tenths(lambda pair: gain(pair.better))  # noqa: B023
        if better - played >= _LEAST_TENTHS and not case.known:
            chances = (10 - played, 10 - better) if subject == "their sweep" else (played, better)
            claim = contrasts.Odds(*case.moves, subject, card and str(card), *chances)
            yield Mechanism(claim, theme, gained, merit=merit)
    if case.solved:
        for key in view.rules.races:
            claim = contrasts.BestPlay(*case.moves, "race", [], key)
            yield Mechanism(claim, "endgame", _always(ALL_CARDS), [key], _OUTCOME_ONLY)


FINDERS = (
    _sweeps,
    _wins_at_once,
    _exposed_cards,
    _feeding,
    _own_builds,
    _their_builds,
    _plans,
    _holding,
    _outcomes,
)
