"""A server's parts, put together. A route hands a feature only those that it needs."""

from collections.abc import Callable
from datetime import UTC, datetime

from cassino.game.shuffle import new_seed
from cassino.hosting.daily.dailies import Dailies
from cassino.hosting.fairness.room import Room
from cassino.hosting.games import PRINCIPAL_GAMES
from cassino.hosting.matches.changes import Changes
from cassino.hosting.matches.computer import Computer
from cassino.hosting.matches.live import LiveMatches
from cassino.hosting.matches.usual_moves import UsualMoves
from cassino.hosting.mistakes import Mistakes
from cassino.hosting.moments import Clock
from cassino.hosting.people.register import Register
from cassino.hosting.processes.thinking import Thinker
from cassino.hosting.puzzles import Puzzles
from cassino.store.database.opening import open_database
from cassino.store.database.transactions import Database


class Host:
    def __init__(
        self,
        database: Database,
        *,
        clock: Clock = lambda: datetime.now(UTC),
        seeds: Callable[[], bytes] = new_seed,
        daily_secret: Callable[[], bytes] = new_seed,
    ) -> None:
        self.database = database
        self.now = clock
        self.thinker = Thinker()
        self.changes = Changes(database)
        self.room = Room(database)
        self.matches = LiveMatches(database, clock, seeds, Computer(self.thinker), self.changes, self.room)
        self.usual_moves = UsualMoves(self.matches)
        self.daily = Dailies(self.matches, daily_secret())
        self.people = Register(database, clock, self.changes, self.room)
        self.puzzles = {game.rules: Puzzles(game, self.thinker, database, clock) for game in PRINCIPAL_GAMES}
        self.mistakes = Mistakes(self.daily, self.thinker)

    def ping(self) -> None:
        """Raises if the database is away."""
        self.database.ping()

    def close(self) -> None:
        self.usual_moves.close()
        self.thinker.close()
        self.database.close()


def open_host(database_url: str | None) -> Host:
    return Host(open_database(database_url))
