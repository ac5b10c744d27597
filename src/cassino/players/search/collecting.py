"""What a pile can expect from a primiera and from a run, if each open card may go to any side."""

from array import array
from math import sqrt

from cassino.game.engine.board import Board
from cassino.game.engine.rulebook import Rulebook

SURE = 1024  # Chances, and the numbers that they weigh, are in 1024ths.
HAVING_THE_SUIT = 25  # A pile that lacks a suit has no primiera, so any card of it counts this much more.
SPREAD_SHIFT = 24
MEAN_BITS = (1 << SPREAD_SHIFT) - 1
LOWEST_SUIT = 0x1111111111111
SHARES = array("q", [0, *(SURE // sides for sides in range(1, 5))])
ROOTS = array("q", [round(1000 * sqrt(share / 4096)) for share in range(4097)])


def best_in_suit(rulebook: Rulebook, pile: int, open_cards: int, suit: int) -> int:
    """The mean of what a pile's best card of a suit will count, and above SPREAD_SHIFT its variance."""
    lacking = SURE
    mean = square = 0
    for tier in range(rulebook.prime_tiers):
        cards = rulebook.tier_cards[tier] & LOWEST_SUIT << suit
        chance = lacking if cards & pile else to_get_one(rulebook, cards & open_cards, lacking)
        worth = counted(rulebook, tier)
        mean += chance * worth
        square += chance * worth * worth
        lacking -= chance
        if not lacking:
            break
    return mean | square - (mean * mean >> 10) << SPREAD_SHIFT


def counted(rulebook: Rulebook, tier: int) -> int:
    return rulebook.tier_worth[tier] + HAVING_THE_SUIT


def to_get_one(rulebook: Rulebook, cards: int, whole: int) -> int:
    """A side's chance of getting any of these open cards, as a part of `whole`."""
    missed = whole
    while cards:
        missed -= missed * SHARES[rulebook.sides] >> 10
        cards &= cards - 1
    return whole - missed


def prime_to_come(rulebook: Rulebook, pile: int, open_cards: int) -> int:
    """As `best_in_suit`, for all four."""
    total = 0
    for suit in range(4):
        total += best_in_suit(rulebook, pile, open_cards, suit)
    return total


def prime_odds(lead: int, variance: int) -> int:
    """From -1000 to 1000. The variance is the sum of two sides', which gain at each other's expense."""
    odds = ROOTS[(lead * lead << 12) // (lead * lead + 3 * SURE * variance + 1)]
    return odds if lead > 0 else -odds


def run_to_come(rulebook: Rulebook, pile: int, open_cards: int) -> int:
    """In thousandths of a point."""
    chance = 1000
    points = run = expected = 0
    rest = rulebook.run_cards
    while rest:
        card = rest & -rest
        rest ^= card
        if not card & pile:
            if not card & open_cards:
                break
            chance //= rulebook.sides
        run |= card
        expected += chance * (rulebook.run_points(run) - points)
        points = rulebook.run_points(run)
    return expected


def lead(board: Board, side: int, open_cards: int) -> int:
    """In thousandths of a point ahead of the best other side."""
    rulebook = board.rulebook
    their_prime = their_run = 0
    for other in range(rulebook.sides):
        if other != side:
            prime = prime_to_come(rulebook, board.piles[other], open_cards)
            if prime & MEAN_BITS >= their_prime & MEAN_BITS:
                their_prime = prime
            their_run = max(their_run, run_to_come(rulebook, board.piles[other], open_cards))
    prime = prime_to_come(rulebook, board.piles[side], open_cards)
    odds = prime_odds((prime & MEAN_BITS) - (their_prime & MEAN_BITS), prime + their_prime >> SPREAD_SHIFT)
    return odds * rulebook.prime_points + run_to_come(rulebook, board.piles[side], open_cards) - their_run
