"""The six levels, from the weakest up."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from cassino.game.errors import CassinoError
from cassino.game.moves import Move
from cassino.game.rules import implies_a_target
from cassino.game.view import View
from cassino.players import casual, sharp
from cassino.players.attention import Attention
from cassino.players.easy import Grabber, by_count, by_worth
from cassino.players.search.play_outs import Search
from cassino.players.search.sampler import Sampler
from cassino.text import Message, either, quoted

ENGINE_VERSION = "2"
"""Changes whenever any level might choose another move. Records name it."""

Player = Callable[[View, int], Move]


@dataclass(frozen=True)
class Level:
    choose: Player
    one_round: bool = False
    """Whether a match at this level is a single round, unless another length is chosen."""
    earlier_engines: tuple[str, ...] = ()
    """Those in which it chose just as it does now, so that their records can be replayed."""


HARD = Search(worlds=360, budget=24_000)

LEVELS = {
    "beginner": Level(Grabber(Attention(sums=(50, 10, 0), builds=30), by_count).choose, one_round=True),
    "easy": Level(
        Grabber(Attention(sums=(62, 30, 12), builds=45), by_worth).choose,
        one_round=True,
        earlier_engines=("1",),
    ),
    "casual": Level(casual.choose),
    "medium": Level(Sampler(samples=8, budget=150_000, depth=2).choose, earlier_engines=("1",)),
    "sharp": Level(sharp.choose),
    "hard": Level(HARD.choose),
}


def level_named(name: str) -> Level:
    if name not in LEVELS:
        raise CassinoError(
            Message("There is no level {name}. Choose {names}.", name=quoted(str(name)), names=either(LEVELS))
        )
    return LEVELS[name]


def with_usual_length(house: Mapping[str, object], levels: Iterable[str]) -> Mapping[str, object]:
    """House rules for a match against these levels, which is one round if that is the length of them all.

    A stated target stands, and so does one that a house rule implies.
    """
    if not all(level_named(level).one_round for level in levels) or implies_a_target(house):
        return house
    return {"target": None, **house}
