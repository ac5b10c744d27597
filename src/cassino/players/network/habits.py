"""Hard's picture of the other seats in each kind of game, and how far it plays on."""

from typing import NamedTuple

from cassino.game.rules import Rules

_LONGEST_SHORT_HAND = 6


class Habits(NamedTuple):
    eagerness: int
    """How much more than it is worth, in thousandths of a point, they like anything but a trail."""
    keenness: int
    """Their liking for a move halves with each 2048 / `keenness` thousandths that it loses."""
    odds: tuple[int, ...] = ()
    """Without builds, a move multiplies the odds of holding a kind of card by one of these 64ths.

    There is a row for a trail and one for a take. The columns: that kind could take nothing; it was played;
    it could have taken far less, less, about as much, more, much more, or most of a point more.
    """
    horizon: int = 0
    """After how many more of its own turns a play-out stops, if not at the deal's end."""
    long_hands: bool = False


_BUILDING = Habits(250, 9)
_FREE = Habits(150, 12, (*(64, 74, 64, 64, 48, 44, 28, 6), *(64, 34, 64, 54, 52, 34, 24, 6)))
_FORCED = Habits(90, 20, (*(64, 72, 64, 64, 42, 36, 20, 5), *(64, 44, 63, 51, 47, 32, 21, 6)))
_LONG = Habits(30, 20, (*(64, 94, 64, 64, 60, 53, 36, 6), *(64, 38, 68, 65, 62, 50, 32, 8)), 1, True)


def habits_in(rules: Rules) -> Habits:
    if rules.builds:
        return _BUILDING._replace(horizon=2) if rules.draw else _BUILDING
    if rules.deal_sizes[0] > _LONGEST_SHORT_HAND:
        return _LONG
    return _FORCED if rules.must_take else _FREE
