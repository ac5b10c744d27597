"""One player's place at a match, replayed from the store for the length of one request."""

from datetime import datetime

from cassino.game.match import Match
from cassino.game.rules import Rules
from cassino.hosting.daily import closes_at
from cassino.hosting.errors import NoSuchMatchError, OutOfStepError
from cassino.store.matches import StoredMatch, standing


def replayed(stored: StoredMatch) -> Match:
    moves = [row.move for row in standing(stored.moves)]
    return Match.replay(Rules.from_dict(stored.rules), stored.seed, moves)


class Sitting:
    def __init__(self, stored: StoredMatch | None, player: int | None, now: datetime) -> None:
        people = [seat.player_id for seat in stored.seats] if stored else []
        if stored is None or player is None or player not in people:
            raise NoSuchMatchError
        self.id = stored.id
        self.mode = stored.mode
        self.day = stored.day
        self.engine = stored.engine
        self.finished_at = stored.finished_at
        self.now = now
        self.player = player
        self.seat = people.index(player)
        self.levels = [seat.level for seat in stored.seats]
        self.practice = stored.practice
        self.rows = list(stored.moves)
        self.match = replayed(stored)

    @property
    def ply(self) -> int:
        """Counts undos and undone moves too, so unlike `match.ply` it never goes back."""
        return len(self.rows)

    @property
    def plies(self) -> list[int]:
        """The stored ply of each of `match.moves`."""
        return [row.ply for row in standing(self.rows)]

    @property
    def own_plies(self) -> list[int]:
        return [row.ply for row in standing(self.rows) if row.seat == self.seat]

    @property
    def aided(self) -> bool:
        """Whether hints and undo are allowed."""
        return self.mode in ("solo", "archive")

    @property
    def level(self) -> str | None:
        """The level of the computer that is played against."""
        return next(filter(None, self.levels), None)

    @property
    def revealed(self) -> bool:
        """Whether the seed, the record and all else that shows unseen cards may be given out."""
        return self.match.over and (self.day is None or self.now >= closes_at(self.day))

    @property
    def ranked(self) -> bool:
        """Whether the match is on its day's leaderboard, or would be if it ended now."""
        if self.mode != "daily" or self.day is None:
            return False
        return (self.finished_at or self.now) < closes_at(self.day)

    def require_turn(self) -> None:
        if self.match.over:
            raise OutOfStepError("This match is over.")
        if self.match.turn != self.seat:
            raise OutOfStepError("It is not your turn.")
