"""Whose each cookie is. A token never changes hands or lapses, so the answer can be remembered."""

from collections.abc import Sequence

from cassino.store import players
from cassino.store.database.transactions import Database

MOST_REMEMBERED = 50_000


class Tokens:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._holders: dict[bytes, int] = {}

    def remembered(self, tokens: Sequence[str]) -> dict[str, int]:
        """The holder of each token, or nothing unless all are remembered. Never waits on the database."""
        found = {
            token: player for token in tokens if (player := self._holders.get(players.token_hash(token)))
        }
        return found if len(found) == len(tokens) else {}

    def holders(self, tokens: Sequence[str]) -> dict[str, int]:
        """Of those tokens that are this server's, in the order given."""
        found = players.find_players(self._database, tokens)
        if len(self._holders) >= MOST_REMEMBERED:
            self._holders.clear()
        self._holders.update({players.token_hash(token): player for token, player in found.items()})
        return found

    def holder(self, token: str) -> int | None:
        return self.holders([token]).get(token)
