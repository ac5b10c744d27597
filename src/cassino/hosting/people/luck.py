"""How often each side was dealt the cards that a game seeks, beside what chance predicts."""

import math
from contextlib import suppress
from dataclasses import dataclass
from statistics import NormalDist

from cassino.game.cards import codes
from cassino.hosting.games import Game, Sought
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
    rounds: int
    matches_to_count: int
    shares: list[tuple[Sought, list[Share]]]
    """Of each kind, the player's and then an opponent's."""


def luck_of(database: Database, player: int, game: Game) -> Luck:
    waiting = untallied_matches(database, player, game.rule_sets)
    found = filter(None, (find_match(database, each) for each in waiting[:TALLIED_PER_VISIT]))
    with suppress(DatabaseAwayError):  # On a full disk, the page shows what has been counted so far.
        add_tallies(database, {stored.id: _tally(stored, game) for stored in found})
        waiting = waiting[TALLIED_PER_VISIT:]
    sides = totals(database, player, game.rule_sets)
    pack = len(game.family.pack)
    shares = [
        (kind, [share(side.kinds[place], len(kind.codes.split()), pack, side) for side in sides])
        for place, kind in enumerate(game.sought)
    ]
    return Luck(sides[0].rounds, len(waiting), shares)


def share(dealt: int, in_pack: int, pack: int, side: Dealt) -> Share:
    """A round's hands are a draw from the pack without replacement; many rounds add up to a bell curve."""
    chance = side.cards / (pack * side.rounds) if side.rounds else 0
    most = in_pack * side.rounds
    expected = most * chance
    margin = NormalDist().inv_cdf((1 + USUAL) / 2) * math.sqrt(
        expected * (1 - chance) * (pack - in_pack) / (pack - 1)
    )
    return Share(dealt, expected, max(0, round(expected - margin)), min(most, round(expected + margin)))


def _tally(stored: StoredMatch, game: Game) -> list[Dealt]:
    """A round that was resigned is left out, since its other hands are a secret while a daily is open."""
    match = replayed(stored)
    counted = [played for played in match.rounds if played.over]
    by_seat = []
    for seat in range(match.rules.seats):
        cards = [code for played in counted for hand in played.view(seat).hands for code in codes(hand)]
        kinds = (sum(map(cards.count, kind.codes.split())) for kind in game.sought)
        by_seat.append(Dealt(len(counted), len(cards), *kinds))
    return by_seat
