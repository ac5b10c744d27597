"""Mechanisms of the lines that depend on which cards a pile holds: the best of each suit, and a run."""

from collections.abc import Iterator

from cassino.coach.hints.case import Case, Mechanism, always
from cassino.coach.hints.contrasts import collecting
from cassino.coach.hints.outcomes import deciding_takes
from cassino.coach.hints.sources import PRIME, RUN, Pair, run_in
from cassino.game.cards import Card, Cards, cards_in, codes, mask_of
from cassino.game.families.family import Prime


def improving(prime: Prime, won: Cards, pile: Cards) -> list[Card]:
    """Of the cards won that beat the pile's best of their suit, those that are worth most."""
    held = {card.suit: prime.worth[card] for card in prime.best(pile)}
    gains = sorted(card for card in prime.best(won) if prime.worth[card] > held.get(card.suit, 0))
    return [card for card in gains if prime.worth[card] == max(map(prime.worth.__getitem__, gains))]


def prize_takers(case: Case) -> Iterator[Mechanism]:
    """A card in their hand scores nothing for them until it takes."""
    played, prizes = case.played, case.view.rules.family.prize_rank
    takers = [card for card in played.unseen if prizes >> card & 1]
    if takers and (cards := played.most_for(takers[0])) and not case.better.most_for(takers[0]):

        def taken(pair: Pair) -> int:
            return sum(take.cards for take in case.replies(pair.played) if take.card in takers)

        claim = collecting.LetsHome(*case.moves, codes(takers), case.known, codes(cards_in(cards)))
        yield Mechanism(claim, "points", taken, merit=1.15)


def primes(case: Case) -> Iterator[Mechanism]:
    if not (prime := case.view.rules.prime):
        return
    pile = (*case.view.piles[case.side].cards, *cards_in(case.played.won))
    if cards := improving(prime, cards_in(case.better.won), pile):
        held = next((str(card) for card in prime.best(pile) if card.suit == cards[0].suit), None)
        claim = collecting.WinsForPrime(*case.moves, codes(cards), held)
        yield Mechanism(claim, "points", always(mask_of(cards)), [PRIME], merit=1.2)
    for event, take in deciding_takes(case):
        pair = case.pairs[0]
        played, better = (
            [prime.total(cards_in(trace.piles[side])) for side in (case.side, 1 - case.side)]
            for trace in (pair.played, pair.better)
        )
        later = collecting.LaterPrime(*event, played, better)
        yield Mechanism(later, "endgame", always(take.cards), [PRIME], merit=0.8)


def runs(case: Case) -> Iterator[Mechanism]:
    if not (run := run_in(case.view.rules)):
        return
    piles = [mask_of(pile.cards) for pile in case.view.piles]
    own = piles.pop(case.side)
    if cards := case.better.won & ~case.played.won & mask_of(run.cards):
        needed = mask_of(run.cards[: max(run.least, run.cards.index(cards_in(cards)[0]))])
        if not (needed & own and needed & sum(piles)):
            claim = collecting.WinsForRun(*case.moves, codes(cards_in(cards)), not needed & sum(piles))
            yield Mechanism(claim, "points", always(cards), [RUN], merit=1.3)
    for event, take in deciding_takes(case):
        side, pair = case.view.rules.side_of(take.seat), case.pairs[0]
        played, better = (len(run.held(cards_in(trace.piles[side]))) for trace in (pair.played, pair.better))
        if (points := better - played if side == case.side else played - better) > 0:
            yield Mechanism(
                collecting.LaterRun(*event, points), "endgame", always(take.cards), [RUN], merit=0.8
            )
