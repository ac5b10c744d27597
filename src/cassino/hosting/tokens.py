"""Whose each cookie is. A token never changes hands or lapses, so the answer can be remembered."""

from cassino.store import players
from cassino.store.database import Database

MOST_REMEMBERED = 50_000


class Tokens:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._holders: dict[bytes, int] = {}

    def remembered(self, token: str) -> int | None:
        """Never waits on the database."""
        return self._holders.get(players.token_hash(token))

    def holder(self, token: str) -> int | None:
        player = players.find_player(self._database, token)
        if player is not None:
            if len(self._holders) >= MOST_REMEMBERED:
                self._holders.clear()
            self._holders[players.token_hash(token)] = player
        return player
