"""The two styles of pack. Cards are written the same way in both."""

from collections.abc import Mapping
from dataclasses import dataclass

from cassino.text import InContext, Message


@dataclass(frozen=True)
class Style:
    key: str
    suits: Mapping[str, Message]
    ranks: Mapping[str, Message]
    """Those that have a name rather than a number."""


FRENCH = Style(
    "french",
    suits={
        "C": InContext("French suit", "clubs"),
        "D": InContext("French suit", "diamonds"),
        "H": InContext("French suit", "hearts"),
        "S": InContext("French suit", "spades"),
    },
    ranks={"A": Message("ace"), "J": Message("jack"), "Q": Message("queen"), "K": Message("king")},
)
LATIN = Style(
    "latin",
    suits={
        "C": InContext("Latin suit", "clubs"),
        "D": InContext("Latin suit", "coins"),
        "H": InContext("Latin suit", "cups"),
        "S": InContext("Latin suit", "swords"),
    },
    ranks={
        "A": Message("ace"),
        "J": InContext("Latin court", "knave"),
        "Q": InContext("Latin court", "knight"),
        "K": InContext("Latin court", "king"),
    },
)
