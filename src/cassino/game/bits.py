"""Arithmetic on card masks and on counts.

A *mask* has one bit a card, so four bits a rank. *Counts* use the same four bits for how many cards there are
of each value. They stay under 8, which frees each top bit to catch a borrow when counts are subtracted.
*Totals* have bit N set for the total N.
"""

from array import array

ONE = 1
UNITS = 0x11111111111111
PAIRS = 0x33333333333333
ODDS = 0x55555555555555
GUARDS = 0x88888888888888
NIBBLES = 0x0F0F0F0F0F0F0F
TWO_A_BYTE = 0x03030303030303
FOUR_A_WORD = 0x0F000F000F000F

# No two of the first 66 powers of two leave the same remainder by 67.
BIT_BY_REMAINDER = array("q", [0, *sorted(range(66), key=lambda number: 2**number % 67)])


def bit(number: int) -> int:
    return ONE << number


def unit(value: int) -> int:
    """The counts of one card of this value."""
    return ONE << 4 * (value - 1)


def counts_of(mask: int) -> int:
    mask -= mask >> 1 & ODDS
    return (mask & PAIRS) + (mask >> 2 & PAIRS)


def size(mask: int) -> int:
    mask = counts_of(mask)
    mask = (mask + (mask >> 4)) & NIBBLES
    mask += mask >> 8
    mask += mask >> 16
    return (mask + (mask >> 32)) & 63


def lowest(mask: int) -> int:
    """The number of the lowest bit that is set."""
    return BIT_BY_REMAINDER[(mask & -mask) % 67]


def totals_of(mask: int) -> int:
    """The values that these cards have among them, courts counting 11 to 13."""
    mask |= mask >> 1
    mask = (mask | mask >> 2) & UNITS
    mask = (mask | mask >> 3) & TWO_A_BYTE
    mask = (mask | mask >> 6) & FOUR_A_WORD
    mask |= mask >> 12
    return (mask & 0xFF | mask >> 24 & 0xFF00) << 1


def excess(counts: int, others: int) -> int:
    """`counts` less `others`, value by value, stopping at zero."""
    counts = (counts | GUARDS) - others
    unborrowed = counts & GUARDS
    return counts & (unborrowed - (unborrowed >> 3))
