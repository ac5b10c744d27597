"""The games as the site offers them: each with its name, its addresses and perhaps a daily.

A game is one or more rule sets. Lists, ladders and ratings are kept apart by game.
"""

from dataclasses import dataclass
from typing import NamedTuple

from cassino.game.families import FAMILIES
from cassino.game.families.family import Family
from cassino.game.rules import Rules
from cassino.text import Message, Words

SITE_NAME = "Cassino"
SECTIONS = ("/daily", "/leaderboard", "/archive", "/learn", "/puzzles")
"""The pages that only a principal game has. Any other game leads to its relative's."""


class Sought(NamedTuple):
    """A kind of card that a player hopes to be dealt."""

    name: Message
    codes: str
    """The first stands for them all."""


@dataclass(frozen=True, eq=False)
class Game:
    key: str
    title: Words
    rule_sets: tuple[str, ...]
    sought: tuple[Sought, Sought, Sought]
    """Stored tallies count these, in this order."""
    relative: "Game | None" = None
    """The principal game whose daily and lessons it borrows, unless it is one itself."""

    @property
    def rules(self) -> str:
        """The usual rule set: that of its daily, its lessons and its puzzles."""
        return self.rule_sets[0]

    @property
    def usual(self) -> Rules:
        """With its usual seating and length."""
        return Rules.named(self.rules)

    @property
    def wordmark(self) -> Words:
        """For a phone's header. The first game and its relatives go by the site's name, in every language."""
        return SITE_NAME if self.principal is FIRST_GAME else self.title

    @property
    def family(self) -> Family:
        return FAMILIES[self.rules]

    @property
    def emblem(self) -> str:
        """The codes of three cards to picture it by."""
        first, second, third = (kind.codes.split()[0] for kind in self.sought)
        return f"{third} {first} {second}"

    @property
    def principal(self) -> "Game":
        return self.relative or self

    def at(self, page: str = "/") -> str:
        """This game's address for a page, which is named by the address that it has in the first game."""
        owner = self.principal if page.startswith(SECTIONS) else self
        return page if owner is FIRST_GAME else f"/{owner.key}{page}".removesuffix("/")


_CASINOS = (
    Sought(Message("Aces"), "AH AS AD AC"),
    Sought(Message("Big casino"), "TD"),
    Sought(Message("Little casino"), "2S"),
)
_SEVENS = (
    Sought(Message("Sevens"), "7H 7S 7D 7C"),
    Sought(Message("The 7 of coins"), "7D"),
    Sought(Message("Coins"), "KD QD JD 7D 6D 5D 4D 3D 2D AD"),
)
FIRST_GAME = Game("cassino", Message("Cassino"), ("classic", "twenty-one"), _CASINOS)
_SCOPA = Game("scopa", Message("Scopa"), ("scopa",), _SEVENS)
GAMES = {
    game.key: game
    for game in (
        FIRST_GAME,
        _SCOPA,
        Game("escoba", Message("Escoba"), ("escoba",), _SEVENS),
        Game("scopone", Message("Scopone"), ("scopone",), _SEVENS, _SCOPA),
        Game("finnish", Message("Finnish Cassino"), ("finnish",), _CASINOS, FIRST_GAME),
        Game("swedish", Message("Swedish Cassino"), ("swedish",), _CASINOS, FIRST_GAME),
    )
}
PRINCIPAL_GAMES = tuple(game for game in GAMES.values() if game.relative is None)
GAME_OF = {rule_set: game for game in GAMES.values() for rule_set in game.rule_sets}
