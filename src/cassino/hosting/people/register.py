"""Everyone whom the server knows: whose each token is, their names, and forgetting them."""

import secrets
import threading
from collections.abc import Sequence
from datetime import timedelta

from cachetools import TTLCache

from cassino.hosting.daily.days import last_closed_day
from cassino.hosting.fairness.room import Room
from cassino.hosting.matches.changes import Changes
from cassino.hosting.moments import Clock
from cassino.hosting.people.generated_names import generated_name
from cassino.store.database.transactions import Database
from cassino.store.deletion import forget_person
from cassino.store.errors import DatabaseAwayError
from cassino.store.people import (
    StoredPerson,
    add_person,
    find_holders,
    mark_back,
    read_person,
    set_name,
    token_hash,
)
from cassino.text import ENGLISH, Language

MOST_REMEMBERED = 50_000
REMEMBERED_FOR = timedelta(days=1)
"""A token never changes hands, and lapses only when nobody has looked it up for far longer than this."""


def new_token() -> str:
    return secrets.token_urlsafe(32)


class Register:
    def __init__(self, database: Database, clock: Clock, changes: Changes, room: Room) -> None:
        self.database, self.now, self._changes, self.room = database, clock, changes, room
        self._holders: TTLCache[bytes, int] = TTLCache(
            MOST_REMEMBERED, REMEMBERED_FOR.total_seconds(), lambda: clock().timestamp()
        )
        self._lock = threading.Lock()

    def welcome(self, language: Language = ENGLISH) -> tuple[int, str]:
        """A new player, and the secret token that they are known by."""
        self.room.for_addition()
        token = new_token()
        player = add_person(self.database, token, generated_name(language), self.now())
        with self._lock:
            self._holders[token_hash(token)] = player
        return player, token

    def remembered(self, tokens: Sequence[str]) -> dict[str, int]:
        """The holder of each token, or nothing unless all are remembered. Never waits on the database."""
        with self._lock:
            found = {token: player for token in tokens if (player := self._holders.get(token_hash(token)))}
        return found if len(found) == len(tokens) else {}

    def holders(self, tokens: Sequence[str]) -> dict[str, int]:
        """Of those tokens that are this server's, in the order given."""
        found = {}
        for token, (player, is_idle) in find_holders(self.database, tokens).items():
            try:
                if is_idle and not mark_back(self.database, player):
                    continue
            except DatabaseAwayError:
                pass  # They can still read, and the next request tries again.
            else:
                with self._lock:
                    self._holders[token_hash(token)] = player
            found[token] = player
        return found

    def holder(self, token: str) -> int | None:
        return self.holders([token]).get(token)

    def read(self, player: int) -> StoredPerson:
        return read_person(self.database, player)

    def rename(self, player: int, name: str) -> None:
        set_name(self.database, player, name)

    def forget(self, player: int, language: Language = ENGLISH) -> None:
        """To their friends, it is as if they had left each match."""
        now = self.now()
        for match_id in forget_person(
            self.database, player, generated_name(language), now, last_closed_day(now)
        ):
            self._changes.announce(match_id)
