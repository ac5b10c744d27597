"""Inside the engine a move is two numbers: the mask of loose cards that it uses, and a *head* for the rest.

    head = card | kind << KIND_SHIFT | total << TOTAL_SHIFT | builds << BUILDS_SHIFT

`total` is that of the build it leaves, and `builds` are the totals (see `bits`) that it takes or raises.
"""

CARD_BITS = 63
KIND_SHIFT = 6
KIND_BITS = 3 << KIND_SHIFT
TOTAL_SHIFT = 8
BUILDS_SHIFT = 12

TRAIL = 0 << KIND_SHIFT
TAKE = 1 << KIND_SHIFT
BUILD = 2 << KIND_SHIFT
RAISE = 3 << KIND_SHIFT
