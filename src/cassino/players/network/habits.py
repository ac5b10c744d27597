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
_FREE = Habits(150, 12, (*(64, 70, 64, 64, 40, 30, 18, 8), *(64, 30, 62, 58, 48, 34, 18, 8)))
_FORCED = Habits(60, 20, (*(64, 70, 64, 64, 36, 26, 14, 4), *(64, 56, 62, 56, 44, 30, 14, 4)))
_LONG = Habits(30, 20, (*(64, 110, 64, 64, 50, 42, 28, 3), *(64, 60, 64, 62, 56, 46, 28, 3)), 1, True)


def habits_in(rules: Rules) -> Habits:
    if rules.builds:
        return _BUILDING._replace(horizon=2) if rules.draw else _BUILDING
    if rules.deal_sizes[0] > _LONGEST_SHORT_HAND:
        return _LONG
    return _FORCED if rules.must_take else _FREE
