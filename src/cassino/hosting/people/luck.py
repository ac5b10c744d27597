"""How often each side was dealt the aces and casinos, beside what chance predicts."""

import math
from contextlib import suppress
from dataclasses import dataclass
from statistics import NormalDist

from cassino.game.cards import PACK, SUITS
from cassino.game.families.cassino import BIG_CASINO, LITTLE_CASINO
from cassino.hosting.matches.replays import replayed
from cassino.store.database.transactions import Database
from cassino.store.errors import DatabaseAwayError
from cassino.store.luck import Dealt, add_tallies, totals, untallied_matches
from cassino.store.matches import find_match
from cassino.store.stored import StoredMatch

TALLIED_PER_VISIT = 50
USUAL = 0.95


@dataclass(frozen=True)
class Share:
    """How many of some kind of card a side was dealt, and how many a fair shuffle would deal it."""

    dealt: int
    expected: float
    usual_least: int
    usual_most: int


@dataclass(frozen=True)
class Luck:
    """Each pair is the player's share, then the computer's."""

    rounds: int
    matches_to_count: int
    aces: tuple[Share, ...]
    big_casinos: tuple[Share, ...]
    little_casinos: tuple[Share, ...]


def luck_of(database: Database, player: int) -> Luck:
    waiting = untallied_matches(database, player)
    found = filter(None, (find_match(database, each) for each in waiting[:TALLIED_PER_VISIT]))
    with suppress(DatabaseAwayError):  # On a full disk, the page shows what has been counted so far.
        add_tallies(database, {stored.id: _tally(stored) for stored in found})
        waiting = waiting[TALLIED_PER_VISIT:]
    sides = totals(database, player)
    return Luck(
        rounds=sides[0].rounds,
        matches_to_count=len(waiting),
        aces=tuple(share(side.aces, len(SUITS), side) for side in sides),
        big_casinos=tuple(share(side.big_casinos, 1, side) for side in sides),
        little_casinos=tuple(share(side.little_casinos, 1, side) for side in sides),
    )


def share(dealt: int, in_pack: int, side: Dealt) -> Share:
    """A round's hands are a draw from the pack without replacement; many rounds add up to a bell curve."""
    pack = len(PACK)
    chance = side.cards / (pack * side.rounds) if side.rounds else 0
    most = in_pack * side.rounds
    expected = most * chance
    margin = NormalDist().inv_cdf((1 + USUAL) / 2) * math.sqrt(
        expected * (1 - chance) * (pack - in_pack) / (pack - 1)
    )
    return Share(dealt, expected, max(0, round(expected - margin)), min(most, round(expected + margin)))


def _tally(stored: StoredMatch) -> list[Dealt]:
    """A round that was resigned is left out, since its other hands are a secret while a daily is open."""
    match = replayed(stored)
    counted = [played for played in match.rounds if played.over]
    by_seat = []
    for seat in range(match.rules.seats):
        cards = [card for played in counted for hand in played.view(seat).hands for card in hand]
        aces = sum(card.rank == "A" for card in cards)
        by_seat.append(
            Dealt(len(counted), len(cards), aces, cards.count(BIG_CASINO), cards.count(LITTLE_CASINO))
        )
    return by_seat
