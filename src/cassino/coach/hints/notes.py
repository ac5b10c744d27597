"""What a reason rests on, and a learner may not have in mind. Each follows that reason as a clause."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from cassino.coach.hints.case import Case
from cassino.coach.hints.claims import Claim
from cassino.coach.hints.contrasts import dangers, endings, plans
from cassino.coach.hints.contrasts.contrast import Contrast
from cassino.coach.hints.sources import PRIME
from cassino.game.cards import CARD_BY_CODE, Card
from cassino.game.effect import describe
from cassino.game.families.family import Most, Prime
from cassino.game.moves import Move
from cassino.game.notation import read_move
from cassino.game.position import Position
from cassino.game.view import View
from cassino.text import Message, listed

Bar = Literal["last deal", "points", "takes all"]
_MOST_RANKS = 2
"""Among more takers than this, one card's value is beside the point."""


@dataclass(frozen=True)
class NoSweep(Claim):
    """Why one of the moves empties the table for nothing."""

    bar: Bar

    def words(self, position: Position) -> Message:
        family = position.rules.family
        sweep = {"a_sweep": family.a_sweep, "points": family.sweeping.stop_at}
        # Translators: {a_sweep} is like "a mökki".
        return {
            "last deal": Message("{a_sweep} scores nothing in the last deal", **sweep),
            "points": Message("{a_sweep} scores nothing once a side has {points} points", **sweep),
            "takes all": Message("an ace that takes all does not make {a_sweep}", **sweep),
        }[self.bar]


@dataclass(frozen=True)
class CountsFromHand(Claim):
    card: str

    def words(self, position: Position) -> Message:
        card = CARD_BY_CODE[self.card]
        *others, total = position.rules.takes_as(card)
        if others:
            return Message("an ace can take as {total}", total=total)
        if card.rank == "A":
            return Message("an ace counts {total} from the hand", total=total)
        return Message("{card} counts {total} from the hand", card=card.label, total=total)


@dataclass(frozen=True)
class Settles(Claim):
    """The lines of the count, by their sources, that end better for the seat in the better move's line."""

    sources: Sequence[str]

    def words(self, position: Position) -> Message:
        lines = _contested(position)
        # Translators: {prizes} is like "most cards and the primiera".
        return Message("that decides {prizes}", prizes=listed(lines[source].prize for source in self.sources))


def _contested(position: Position) -> dict[str, Most | Prime]:
    rules = position.rules
    return {**rules.races, **({PRIME: rules.prime} if rules.prime else {})}


def note_on(case: Case, claim: Contrast) -> list[Claim]:
    """One at most."""
    view, takers = case.view, _takers_in(claim)
    few = len({card.rank for card in takers}) <= _MOST_RANKS
    notes = [*_hand_values(view, takers if few else []), *_no_sweep(view, read_move(claim.played))]
    if isinstance(claim, endings.LastTake) and view.rules.taking.one_set:
        sources = [source for source in _contested(view) if case.pairs[0].sources[source] > 0]
        notes += [Settles(sources)] if sources else []
    return notes[:1]


def note_on_take(view: View, take: Move) -> list[Claim]:
    by_rank = all(card.rank == take.card.rank for card in take.loose)
    return [*_no_sweep(view, take), *_hand_values(view, [] if by_rank else [take.card])][:1]


def _no_sweep(view: View, move: Move) -> Iterator[Claim]:
    if view.rules.builds or not move.loose or move.loose != view.table or describe(view, move).sweep:
        return
    sweeping = view.rules.family.sweeping
    if sweeping.stop_at and max(view.scores) >= sweeping.stop_at:
        yield NoSweep("points")
    elif sweeping.barred == "last deal":
        yield NoSweep("last deal")
    elif view.sweep_counts:
        yield NoSweep("takes all")


def _hand_values(view: View, takers: Sequence[Card]) -> Iterator[Claim]:
    rules = view.rules
    if not rules.builds and not rules.taking.together:
        yield from (CountsFromHand(str(card)) for card in takers if card in rules.taking.takes_as)


def _takers_in(claim: Contrast) -> list[Card]:
    """The cards that it says can take."""
    match claim:
        case (
            dangers.LeavesSweep()
            | dangers.Exposes()
            | dangers.Feeds()
            | dangers.EasyPrey()
            | dangers.WrongOrder()
        ):
            return [CARD_BY_CODE[code] for code in claim.takers]
        case endings.LastTake() | endings.LaterTake():
            return [CARD_BY_CODE[claim.taker]] if claim.taker else []
        case plans.Prepares():
            return [read_move(claim.plan[-1]).card]
        case plans.Catches() | plans.SafeToTrail() | plans.SavesFor() | plans.CanWait():
            return [read_move(claim.played).card]
    better = read_move(claim.better)
    return [better.card] if better.kind == "take" else []
