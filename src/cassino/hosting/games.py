"""The games as the site offers them: each with its name, its addresses and perhaps a daily.

A game is one or more rule sets. Lists, ladders and ratings are kept apart by game.
"""

from dataclasses import dataclass

from cassino.text import Message, Words

SECTIONS = ("/daily", "/leaderboard", "/archive", "/learn", "/puzzles")
"""The pages that only a principal game has. Any other game leads to its relative's."""


@dataclass(frozen=True, eq=False)
class Game:
    key: str
    title: Words
    rule_sets: tuple[str, ...]
    relative: "Game | None" = None
    """The principal game whose daily and lessons it borrows, unless it is one itself."""

    @property
    def rules(self) -> str:
        """The usual rule set: that of its daily, its lessons and its puzzles."""
        return self.rule_sets[0]

    @property
    def principal(self) -> "Game":
        return self.relative or self

    def at(self, page: str = "/") -> str:
        """This game's address for a page, which is named by the address that it has in the first game."""
        owner = self.principal if page.startswith(SECTIONS) else self
        return page if owner is FIRST_GAME else f"/{owner.key}{page}".removesuffix("/")


FIRST_GAME = Game("cassino", Message("Cassino"), ("classic", "twenty-one"))
_SCOPA = Game("scopa", Message("Scopa"), ("scopa",))
GAMES = {
    game.key: game
    for game in (
        FIRST_GAME,
        _SCOPA,
        Game("escoba", Message("Escoba"), ("escoba",)),
        Game("scopone", Message("Scopone"), ("scopone",), _SCOPA),
        Game("finnish", Message("Finnish Cassino"), ("finnish",), FIRST_GAME),
        Game("swedish", Message("Swedish Cassino"), ("swedish",), FIRST_GAME),
    )
}
PRINCIPAL_GAMES = tuple(game for game in GAMES.values() if game.relative is None)
GAME_OF = {rule_set: game for game in GAMES.values() for rule_set in game.rule_sets}
