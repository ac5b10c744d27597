"""The ways in which one move can be worse than another. Each finder yields those that are true."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterator
from functools import partial

from cassino.coach.hints.case import LEAST_TENTHS, Case, Mechanism, always
from cassino.coach.hints.collecting import improving, primes, prize_takers, runs
from cassino.coach.hints.contrasts import dangers, gains, plans, totals
from cassino.coach.hints.contrasts.collecting import GivesAway
from cassino.coach.hints.contrasts.dangers import Instead
from cassino.coach.hints.one_set import last_cards, traps
from cassino.coach.hints.outcomes import OUTCOME_ONLY, last_take, later_takes, odds
from cassino.coach.hints.reasons import can_be_raised
from cassino.coach.hints.sources import A_SWEEP, POINTS, Pair
from cassino.coach.hints.threats import Aftermath, kind_of
from cassino.coach.themes import Theme
from cassino.game.cards import Card, Cards, cards_in, codes, mask_of
from cassino.game.legality import why_illegal
from cassino.game.moves import Move, unpack
from cassino.game.position import Build, Position, build_of, cards_moved
from cassino.game.suggest import best_take, reach
from cassino.players.search.traces import Trace

_PLANS_TRIED = 3
_CLEARLY_MORE = 1.25
_MOST_NAMED = 3
_UNSEEN_A_TAKER = 6
"""A trailed card risks little if there are this many unseen cards for each that could take it."""


def _sweeps(case: Case) -> Iterator[Mechanism]:
    if case.view.rules.sweeps == "unscored":
        return
    if case.better.sweeps and not case.played.sweeps:
        yield Mechanism(
            gains.MissesSweep(*case.moves), "sweeps", lambda _: case.better.won | A_SWEEP, merit=1.2
        )
    takers, fewer = case.played.sweepers(), len(case.better.sweepers())
    if len(takers) > fewer:

        def swept(pair: Pair) -> int:
            return sum(take.cards | A_SWEEP for take in pair.played.takes if take.ply == 1 and take.sweep)

        facts = (*case.moves, codes(takers), case.known, fewer)
        if case.view.rules.taking.one_set:
            yield Mechanism(totals.LeavesTotal(*facts), "sweeps", swept, merit=1.2, moves_shown=2)
        else:
            yield Mechanism(dangers.LeavesSweep(*facts), "sweeps", swept, merit=1.2)


def _wins_at_once(case: Case) -> Iterator[Mechanism]:
    rules, missed = case.view.rules, case.better.won & ~case.played.won
    scoring = missed & mask_of(rules.scoring_cards)
    for cards in filter(None, (scoring & case.played.lying, scoring & ~case.played.lying)):
        yield Mechanism(
            gains.WinsNow(*case.moves, codes(cards_in(cards))), "points", always(cards), merit=1.3
        )
    for key, race in rules.races.items():
        more, fewer = (
            (each.won & (race.tally.among or 0)).bit_count() for each in (case.better, case.played)
        )
        if more > fewer:
            yield Mechanism(gains.TakesMore(*case.moves, key, more, fewer), "taking", always(missed), [key])


def _exposed_cards(case: Case) -> Iterator[Mechanism]:
    rules = case.view.rules
    for card in cards_in(case.played.lying & (case.prizes | rules.family.prize_suit | _runners_up(case))):
        takers, fewer = case.played.takers(1 << card), len(case.better.takers(1 << card))
        if len(takers) <= fewer or _exposes_as_much(case, card, len(takers)):
            continue

        def lost(pair: Pair, card: Card = card) -> int:
            return case.lost(pair.played, 1 << card) & 1 << card

        def at_once(pair: Pair, card: Card = card) -> bool:
            return any(take.cards >> card & 1 for take in case.replies(pair.played))

        if any(map(at_once, case.pairs)):
            facts = (*case.moves, str(card), codes(takers), case.known, fewer)
            claim = (
                GivesAway(*facts, _stake_in(case, card)) if rules.taking.one_set else dangers.Exposes(*facts)
            )
            is_prize = case.prizes >> card & 1
            theme: Theme = "points" if is_prize else "trailing"
            stark = is_prize and 2 * fewer <= len(takers)
            yield Mechanism(claim, theme, lost, merit=1.3 if stark else 0.6, shown_in=at_once)


def _runners_up(case: Case) -> int:
    """The mask of the cards that would be the best of their suit for some other side's prime."""
    if not (prime := case.view.rules.prime):
        return 0
    piles = [pile.cards for side, pile in enumerate(case.view.piles) if side != case.side]
    return mask_of(
        card for card in case.played.position.table for pile in piles if improving(prime, (card,), pile)
    )


def _stake_in(case: Case, card: Card) -> str:
    """The source in which the card costs most."""
    if case.view.rules.points(card):
        return POINTS
    costs: dict[str, float] = defaultdict(float)
    for pair in case.pairs:
        for source, part in pair.split(1 << card).items():
            costs[source] += part
    return max(costs, key=costs.__getitem__)


def _exposes_as_much(case: Case, card: Card, takers: int) -> bool:
    """Whether the better move lays down a card that is worth more, or as much and as easily taken."""
    rules, laid = case.view.rules, case.better.move.card
    worth, its_worth = (
        (rules.points(each), case.prizes >> each & 1, rules.family.prize_suit >> each & 1)
        for each in (card, laid)
    )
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
    by_kind = defaultdict(list)
    for card in examples:
        by_kind[kind_of(case.view.rules, card)].append(card)
    if by_kind:

        def cost(takers: list[Card]) -> float:
            taken = taken_by(takers)
            return sum(sum(pair.split(cards).values()) for pair in case.pairs if (cards := taken(pair)))

        takers = max(by_kind.values(), key=cost)
        cards, fewer = played.most_for(takers[0]), better.most_for(takers[0]).bit_count()
        claim = dangers.Feeds(*case.moves, codes(takers), case.known, codes(cards_in(cards)), fewer)
        yield Mechanism(claim, "trailing", taken_by(examples), merit=0.9, shown_in=taken_by(takers))


def _easy_prey(case: Case) -> Iterator[Mechanism]:
    card, other = case.played.move.card, case.better.move.card
    if not case.played.move.kind == case.better.move.kind == "trail":
        return
    takers, fewer = case.played.takers(1 << card), len(case.better.takers(1 << other))
    if not _clearly_more(len(takers), fewer) or _exposes_as_much(case, card, len(takers)):
        return

    def at_once(pair: Pair) -> int:
        return sum(take.cards for take in case.replies(pair.played) if take.cards >> card & 1)

    claim = dangers.EasyPrey(*case.moves, codes(takers), case.known, fewer)
    yield Mechanism(
        claim, "trailing", lambda pair: case.lost(pair.played, 1 << card), merit=0.5, shown_in=at_once
    )


def _clearly_more(more: int, fewer: int) -> bool:
    return more > fewer and more >= _CLEARLY_MORE * fewer


def _within_reach(case: Case, cards: int) -> Cards:
    """A few of these that lie loose after the played move and can be taken, the most valuable first."""
    loose = (card for card in case.played.position.table if cards >> card & 1)
    ranked = sorted(loose, key=case.view.rules.points, reverse=True)
    return tuple(card for card in ranked if case.played.takers(1 << card))[:_MOST_NAMED]


def _shielding(case: Case) -> Iterator[Mechanism]:
    rules, total = case.view.rules, case.better.move.total
    if not (build := build_of(case.better.position, total)):
        return
    built = mask_of(build.cards)
    cards = _within_reach(case, built)
    takers, fewer = case.played.takers_of_any(mask_of(cards)), len(case.better.takers(built))
    if not _clearly_more(len(takers), fewer):
        return
    kept = max(
        (card for card in case.better.position.hand if total in rules.takes_as(card)), key=rules.points
    )

    def won(pair: Pair) -> int:
        return sum(take.cards for take in pair.better.takes if take.cards & built and case.is_ours(take.seat))

    claim = dangers.Shields(*case.moves, codes(cards), codes(takers), case.known, str(kept), fewer)
    yield Mechanism(claim, "building", won, shown_in=lambda pair: case.lost(pair.played, mask_of(cards)))


def _timing(case: Case) -> Iterator[Mechanism]:
    """The played take would still be there after the better move."""
    played, better, card = case.played, case.better, case.played.move.card
    if not played.won or card not in better.position.hand or why_illegal(better.position, played.move):
        return
    if mask_of(cards_moved(better.position, played.move)) != played.won:
        return
    cards = _within_reach(case, better.won)
    takers, fewer = played.takers_of_any(mask_of(cards)), len(better.takers_of_any(played.won))
    if _clearly_more(len(takers), fewer):
        yield Mechanism(
            dangers.WrongOrder(*case.moves, codes(cards), codes(takers), case.known, fewer),
            "taking",
            lambda pair: case.lost(pair.played, mask_of(cards)) and better.won,
        )

    def added(pair: Pair) -> int:
        won = _won_by(pair.better, card)
        return won & ~played.won if won & played.won == played.won else 0

    if not case.known and any(map(added, case.pairs)) and (extras := better.catches(card, played.won)):
        yield Mechanism(plans.CanWait(*case.moves, codes(extras)), "keeping", added, merit=0.7)


def _won_by(trace: Trace, taker: Card) -> int:
    return sum(take.cards | A_SWEEP * take.sweep for take in trace.takes if take.card == taker)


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
            claim = dangers.RisksBuild(*case.moves, build.total, takers, case.known, instead)
            yield Mechanism(claim, "guarding", taken, merit=1.4)
        if raisable:
            claim = dangers.RisksBuild(*case.moves, build.total, [], case.known, instead)
            yield Mechanism(claim, "guarding", raised, merit=1.4)


def _their_builds(case: Case) -> Iterator[Mechanism]:
    for build in case.view.builds:
        spared = build_of(case.played.position, build.total) == build
        if spared and build.total in case.better.move.builds and not any(map(case.is_ours, build.owners)):

            def lost(pair: Pair, cards: int = mask_of(build.cards)) -> int:
                return case.lost(pair.played, cards)

            theme: Theme = "taking" if case.better.won else "building"
            yield Mechanism(gains.SparesBuild(*case.moves, build.total), theme, lost, merit=1.3)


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

        claim = plans.Prepares(*case.moves, list(map(str, plan)), codes(cards_in(cards)))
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
    kind = partial(kind_of, position.rules)
    takers = [card for card in position.hand if kind(card) == kind(plan[-1].card)]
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


def _saving(case: Case) -> Iterator[Mechanism]:
    rules, card, after = case.view.rules, case.played.move.card, case.better.position
    if case.known or card.rank == case.better.move.card.rank:
        return
    in_sight = mask_of(after.hand) | case.better.lying
    for prize in cards_in(in_sight & case.prizes & ~case.played.won & ~(1 << card)):

        def won(pair: Pair, prize: Card = prize) -> int:
            return _won_by(pair.better, card) & 1 << prize

        if (tenths := case.tenths(won)) >= LEAST_TENTHS:
            loose = prize in (*after.hand, *after.table) and rules.value(prize)
            partner = rules.takes_as(card)[0] - rules.value(prize) if loose else 0
            if partner not in map(rules.value, rules.family.pack):
                partner = 0
            claim = plans.SavesFor(*case.moves, str(prize), tenths, partner)
            yield Mechanism(claim, "keeping", won, merit=1.1)


def _holding(case: Case) -> Iterator[Mechanism]:
    """Each move keeps the card that the other plays."""
    played, better = case.played.move, case.better.move
    if case.known or played.card.rank == better.card.rank or played.total or better.total:
        return

    def caught(pair: Pair) -> int:
        return _won_by(pair.better, played.card) & ~case.played.won

    catches, fewer = case.better.catches(played.card), len(case.played.catches(better.card))
    if better.kind == "trail" and case.prizes >> better.card & 1 and _clearly_more(len(catches), fewer):
        takers = len(case.better.takers(1 << better.card))
        if takers * _UNSEEN_A_TAKER <= len(case.better.unseen):
            yield Mechanism(
                plans.SafeToTrail(*case.moves, codes(catches), takers), "keeping", caught, merit=0.7
            )
    if _clearly_more(len(catches), fewer) and len(catches) > fewer + 1:
        yield Mechanism(plans.Catches(*case.moves, codes(catches), fewer), "keeping", caught, merit=0.6)
    tenths, fewer = case.tenths(caught), case.tenths(lambda pair: _won_by(pair.played, better.card))
    if played.kind == better.kind == "trail" and tenths - fewer >= LEAST_TENTHS:
        yield Mechanism(plans.Holds(*case.moves, tenths, fewer), "keeping", caught, merit=OUTCOME_ONLY)


FINDERS = (
    _sweeps,
    _wins_at_once,
    _exposed_cards,
    _feeding,
    _easy_prey,
    _shielding,
    _timing,
    _own_builds,
    _their_builds,
    _plans,
    _saving,
    _holding,
    traps,
    last_cards,
    prize_takers,
    primes,
    runs,
    last_take,
    later_takes,
    odds,
)
